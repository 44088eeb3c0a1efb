package org.ciga.forms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Vec3;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangingTest extends Gallery {
    @BeforeEach
    void start() {
        open();
    }

    @Test
    void aNewFormDecidesWhatTheSameBodyCanDoAndSense() {
        Entity before = avatar.entity();
        assertThat(own("bodyActions"))
                .contains("Walk", "Carry", "Say", "Move")
                .doesNotContain("Climb", "Scale", "Beep");
        assertThat(me.view().object("chameleon")).isPresent();
        ActionHandle walk = start("Walk");
        ActionHandle say = start("Say");

        succeed(start("AdoptForm", "form", "Chameleon"));

        assertThat(me.view().self().text("currentBodyForm")).isEqualTo("Chameleon");
        assertThat(perceivedPaths()).containsExactly("Chameleon");
        assertThat(me.view().remembered()).extracting(PerceivedObject::id).containsExactly("chameleon");
        assertThat(own("bodyActions")).contains("Walk", "Climb", "Scale").doesNotContain("Carry", "Say");
        assertThat(own("bodySenses")).containsExactly("tactile", "self");
        assertThat(own("bodyResources")).containsExactly("legs");
        assertThat(own("allowedMotions")).containsExactly("x", "y");
        assertThat(outcome(say)).isEqualTo("ABORTED limb-removed: the body took the form Chameleon");
        succeed(walk);
        assertThat(test.game().entity(guide)).containsSame(before);
    }

    @Test
    void othersSeeItsFormAndNotItsParts() {
        test.game().add(new Guide(1), "other");
        forms.avatarOf(test.game().entityWithId("other").orElseThrow()).adoptForm("Robot");
        test.step();
        assertThat(me.view().object("other").orElseThrow().text("currentBodyForm"))
                .isEqualTo("Robot");
        assertThat(perceivedPaths()).allMatch(path -> path.startsWith("Human"));
    }

    @Test
    void aSwappedPartTakesThePlaceOfTheOldOneWhichCanComeBack() {
        ActionHandle carry = start("Carry", "load", "chameleon");
        succeed(start("SwapPart", "bodyPart", "Human.rightArm", "form", "SkeletalArm"));

        assertThat(outcome(carry)).isEqualTo("ABORTED limb-removed: Human.rightArm was swapped for SkeletalArm");
        assertThat(perceivedPaths()).contains("Human.SkeletalArm.arm").doesNotContain("Human.rightArm");
        Part bones = avatar.part("Human.rightArm");
        assertThat(bones.placement().offset()).isEqualTo(new Vec3(-0.2, 1.4, 0));
        assertThat(bones.isOriginal()).isFalse();
        assertThat(perceived("Human").list("capabilities")).as("it cannot wave").isEmpty();

        succeed(start("SwapPart", "bodyPart", "Human.SkeletalArm", "form", "rightArm"));
        assertThat(perceived("Human").list("capabilities")).containsExactly("warmlyGreet");
        assertThat(avatar.parts()).allMatch(Part::isOriginal);
    }

    @Test
    void aCapabilityIsOfferedOnlyWhileItCanBeCarriedOut(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("egg.obj"), "");
        Files.writeString(folder.resolve("Egg.bfed"), """
                <element name="Egg">
                  <key time="0" geometry="egg.obj"/><key time="1"/>
                  <state name="whole" time="0"/><state name="broken" time="1"/><state name="boiled" time="1"/>
                  <animation name="crack" from="whole" to="broken"/>
                  <animation name="peel" from="boiled" to="broken"/>
                  <capability name="hatch"><animate animation="crack"/></capability>
                  <capability name="shed"><animate animation="peel"/></capability>
                  <capability name="speak"><perform action="Say"/></capability>
                </element>""");
        forms.useLibrary(FormLibrary.read(folder));
        succeed(start("AdoptForm", "form", "Egg"));

        assertThat(me.view().nearest("PossibleForm").orElseThrow().list("capabilities"))
                .as("it is never boiled, and has no voice")
                .containsExactly("hatch");
        assertThat(perceived("Egg").list("capabilities")).containsExactly("hatch");
        succeed(actOn("Egg", "hatch"));
        assertThat(perceived("Egg").list("capabilities")).isEmpty();
    }

    @Test
    void aBranchGoesToAFreeSocketAndBringsItsSensor() {
        test.game().add(new Exhibit(40), "far");
        succeed(start("AddPart", "bodyPart", "Human.Head", "form", "Lamp"));
        succeed(start("AddPart", "bodyPart", "Human.Head", "form", "Lamp"));

        assertThat(me.view().object("far")).isPresent();
        assertThat(avatar.part("Human.Head.Lamp").placement().offset()).isEqualTo(new Vec3(0, 0.2, 0));
        assertThat(avatar.part("Human.Head.Lamp2").placement()).isEqualTo(Placement.NONE);

        succeed(start("RemovePart", "bodyPart", "Human.Head"));
        assertThat(perceivedPaths()).containsExactly("Human", "Human.legs", "Human.rightArm");
        assertThat(me.view().objects("Exhibit")).isEmpty();

        succeed(start("AddPart", "bodyPart", "Human", "form", "Head"));
        assertThat(avatar.part("Human.Head").placement().offset()).isEqualTo(new Vec3(0, 1.6, 0));
        assertThat(me.view().objects("Exhibit")).hasSize(1);
    }

    @Test
    void aPartThatIsOffGivesNothing() {
        ActionHandle walk = start("Walk");
        succeed(start("TurnPartOff", "bodyPart", "Human"));
        assertThat(outcome(walk)).isEqualTo("ABORTED limb-removed: Human was turned off");
        assertThat(own("bodyResources")).isEmpty();
        assertThat(perceived("Human.rightArm").list("possibleAnimations")).isEmpty();
        assertThat(outcome(animate("Human.rightArm", "raise"))).startsWith("FAILED turned-off");

        succeed(start("TurnPartOn", "bodyPart", "Human.Head.lower"));
        assertThat(me.view().objects("turnedOn"))
                .extracting(part -> part.text("partPath"))
                .containsExactlyInAnyOrder("Human", "Human.Head", "Human.Head.lower");
        assertThat(own("bodyResources")).containsExactly("voice");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            AdoptForm    |                  | Dragon      | unknown-form: there is no form 'Dragon'; there are Chameleon, Human, Lamp
            AdoptForm    |                  | SkeletalArm | not-a-body
            SwapPart     | Human.Head       | SkeletalArm | wrong-group: Human.Head is in the group head, and SkeletalArm in the group rightArm
            SwapPart     | Human.legs       | Robot       | wrong-group
            SwapPart     | Human            | Robot       | whole-body
            AddPart    | Human.legs       | Lamp        | not-a-form
            RemovePart | Human            |             | whole-body
            RemovePart | Human.tail       |             | unknown-part: the body has no part 'Human.tail'; it has Human, Human.Head,
            RemovePart | Human.           |             | unknown-part
            RemovePart | Robot.legs       |             | unknown-part
            """)
    void aChangeThatCannotBeMadeFailsAndChangesNothing(String action, String part, String form, String cause) {
        List<String> before = perceivedPaths();
        ActionHandle handle = part == null
                ? start(action, "form", form)
                : form == null ? start(action, "bodyPart", part) : start(action, "bodyPart", part, "form", form);
        assertThat(outcome(handle)).startsWith("FAILED " + cause);
        assertThat(perceivedPaths()).isEqualTo(before);
    }

    @Test
    void aBodyCannotGrowWithoutEnd() {
        while (avatar.parts().count() < 256) {
            avatar.addPart("Human", "Lamp");
        }
        assertThat(outcome(start("AddPart", "bodyPart", "Human", "form", "Lamp")))
                .startsWith("FAILED too-large");
        assertThat(perceivedPaths()).hasSize(256);
    }

    @Test
    void whatNoFormNamesStaysTheGames() {
        test.game().embodiment(guide).useActions(Set.of("AdoptForm", "Walk"), new Reason("cursed", "by the game"));
        test.game().embodiment(guide).useSensors(Sensors.sight(7));
        succeed(start("AdoptForm", "form", "Robot"));
        assertThat(own("bodyActions")).containsExactly("AdoptForm", "Beep");
        assertThat(own("bodySenses")).containsExactly("visual", "self");
    }

    @Test
    void anotherLibraryIsOfferedAndBodiesKeepTheirTrees(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("Ghost.bfd"), "<form name='Ghost'><sight range='1' fieldOfView='90'/></form>");
        forms.useLibrary(FormLibrary.read(folder));
        test.step();
        assertThat(me.view().objects("PossibleForm"))
                .extracting(form -> form.text("formName"))
                .containsExactly("Ghost");
        assertThat(outcome(start("AdoptForm", "form", "Ghost"))).contains("unfit-sensors", "needs facing()");
        succeed(actOn("Human", "warmlyGreet"));

        Files.writeString(folder.resolve("Ghost.bfd"), "<form name='Ghoul'>\n<action name='Haunt'/></form>");
        assertThatThrownBy(() -> forms.useLibrary(FormLibrary.read(folder)))
                .hasMessageStartingWith("Ghost.bfd:2: unknown action");
        assertThat(forms.library().form("Ghost")).isPresent();
    }

    @Test
    void itsPartsGoWithABodyAndANewWorldStartsItAfresh() {
        succeed(start("AdoptForm", "form", "Robot"));
        test.game().newWorld(() -> test.game().add(guide, "guide"));
        test.step();
        assertThat(perceivedPaths()).hasSize(6);
        assertThat(me.view().objects("PossibleForm")).hasSize(5);
        assertThatThrownBy(() -> avatar.adoptForm("Human")).hasMessageContaining("has been removed");

        List<Part> parts = forms.avatarOf(guide).parts().toList();
        test.game().remove(guide);
        assertThat(parts).allMatch(part -> test.game().entity(part).isEmpty());
        assertThat(forms.avatars()).isEmpty();
    }

    @Test
    void throughRandomChangesTheMindKnowsTheTreeAndEveryActionEnds() {
        Random random = new Random(7);
        List<String> names = List.of("Human", "Human", "Robot", "Lamp", "SkeletalArm", "rightArm", "Head");
        List<ActionHandle> all = new ArrayList<>();
        for (int round = 0; round < 600; round++) {
            List<Part> parts = avatar.parts().toList();
            Part part = parts.get(random.nextInt(parts.size()));
            String form = names.get(random.nextInt(names.size()));
            all.add(
                    switch (random.nextInt(12)) {
                        case 0 -> start("AdoptForm", "form", form);
                        case 1 -> start("AddPart", "bodyPart", part.path(), "form", form);
                        case 2 -> start("SwapPart", "bodyPart", part.path(), "form", form);
                        case 3 -> start("RemovePart", "bodyPart", part.path());
                        case 4 -> start("TurnPartOff", "bodyPart", part.path());
                        case 5, 6 -> start("TurnPartOn", "bodyPart", part.path());
                        case 7, 8 ->
                            animate(
                                    part.path(),
                                    part.possibleAnimations().stream()
                                            .findFirst()
                                            .orElse("none"));
                        default ->
                            actOn(
                                    part.path(),
                                    part.capabilities().stream().findFirst().orElse("none"));
                    });
            test.step();
            assertThat(perceivedPaths())
                    .isEqualTo(avatar.parts().map(Part::path).sorted().toList());
            avatar.parts().forEach(each -> {
                PerceivedObject known = perceived(each.path());
                assertThat(known.list("capabilities")).isEqualTo(each.capabilities());
                if (each.form().isElement()) {
                    assertThat(known.list("possibleAnimations")).isEqualTo(each.possibleAnimations());
                }
            });
        }
        all.forEach(test::finish);
        assertThat(all).extracting(this::outcome).anyMatch(end -> end.startsWith("ABORTED limb-removed"));
        assertThat(avatar.underWay).isEmpty();
        assertThat(avatar.parts()).noneMatch(part -> part.animator != null && part.animator.isBusy);
    }
}
