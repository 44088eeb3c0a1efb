package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.None;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.sensing.Sensed;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.sensing.SensoryCache;
import org.ciga.physical.world.Fault;
import org.ciga.system.Town.Person;
import org.ciga.system.Town.Thing;
import org.junit.jupiter.api.Test;

class InferencesTest {
    private static Object chairUnder(Sensed person, SensoryCache cache) {
        if (!person.matches("animation = \"sit\"")) {
            return None.NONE;
        }
        return cache.objects("Chair").stream()
                .filter(chair -> chair.distanceTo(person) < 1)
                .findFirst()
                .orElse(null);
    }

    private static Map<String, ?> startOfAWave(Sensed person, SensoryCache cache) {
        String waving = "animation = \"arm_raise_03\"";
        boolean wasWaving = person.previous().filter(was -> was.matches(waving)).isPresent();
        return person.matches(waving) && !wasWaving ? Map.of() : null;
    }

    @OnEveryLink
    void sittingOnAChairIsInferredOnlyByABodyThatSeesTheChair(Link link) {
        try (Rig rig = new Rig(link, Town.bridges().inferAttribute("Person", "sitsOn", InferencesTest::chairUnder))) {
            rig.add(new Thing(5.5, 0), "chair", "Chair");
            Person sitter = rig.add(new Person(5, 0), "sitter");
            Rig.Puppet seesBoth = Seen.by(rig, "seesBoth", new Person(0, 0), Sensors.sight(10));
            Rig.Puppet seesSitter = Seen.by(rig, "seesSitter", new Person(0, 0), Sensors.sight(5));
            Rig.Puppet feelsBoth = Seen.by(rig, "feelsBoth", new Person(5, 0), Sensors.touch(1));
            seesBoth.body.subscribe("Person and sitsOn != none");
            sitter.animation = "sit";
            rig.tick();
            assertThat(Seen.ids(seesBoth)).containsExactly("sitter");
            assertThat(Seen.object(seesBoth, "sitter").reference("sitsOn")).contains("chair");
            assertThat(Seen.object(seesSitter, "sitter").has("sitsOn")).isFalse();
            assertThat(Seen.object(feelsBoth, "sitter").has("sitsOn")).isFalse();

            sitter.animation = "idle";
            rig.tick();
            assertThat(Seen.changes(seesBoth)).containsExactly("sitter disappeared");
            assertThat(Seen.object(seesSitter, "sitter").reference("sitsOn")).isEmpty();
            assertThat(rig.faults).isEmpty();
        }
    }

    @OnEveryLink
    void aGestureIsInferredFromAnAnimationOnce(Link link) {
        try (Rig rig = new Rig(link, Town.bridges().inferEvent("Person", "Waved", InferencesTest::startOfAWave))) {
            Person waver = rig.add(new Person(1, 0), "waver");
            Rig.Puppet quick = Seen.by(rig, "quick", new Person(0, 0), Sensors.sight(10));
            Rig.Puppet slow =
                    Seen.by(rig, "slow", new Person(0, 0), Sensors.sight(10).atFrequency(2), Sensors.touch(1));
            Rig.Puppet blind = Seen.by(rig, "blind", new Person(0, 0), Sensors.touch(1));
            rig.tick();
            waver.animation = "arm_raise_03";
            rig.tick(3);
            quick.body.subscribe("Waved");
            rig.tick(10);
            assertThat(quick.all(Percepts::events)).singleElement().satisfies(wave -> {
                assertThat(wave.source()).contains("waver");
                assertThat(wave.vector("position")).isEqualTo(waver.at);
                assertThat(wave.tick()).isEqualTo(2);
            });
            assertThat(Seen.events(slow)).containsExactly("Waved");
            assertThat(Seen.events(blind)).isEmpty();
        }
    }

    @Test
    void anInferredEventShowsOnlyWhatTheSensesThatObserveItsSubjectReveal() {
        PhysicalBuilder game = Town.bridges()
                .bridge(Thing.class, "Fire", b -> b.number("loudness", fire -> 90))
                .inferEvent("Fire", "Exploded", (fire, cache) -> Map.of("flash", "white"));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            rig.add(new Thing(3, 0), "fire", "Fire");
            Rig.Puppet sees = Seen.by(rig, "sees", new Person(0, 0), Sensors.sight(10));
            Rig.Puppet hears = Seen.by(rig, "hears", new Person(0, 0), Sensors.hearing(10));
            rig.tick();
            assertThat(sees.last().events().get(0).attributes()).containsOnlyKeys("position", "flash");
            assertThat(hears.last().events().get(0).attributes()).containsOnlyKeys("position");
        }
    }

    @Test
    void whereRulesGiveOneAttributeTheFirstToConcludeWins() {
        PhysicalBuilder game = Town.bridges()
                .inferAttribute("Fire", "label", (fire, cache) -> fire.number("size") > 1 ? "blaze" : null)
                .inferAttribute("Crate", "label", (crate, cache) -> crate.isA("Portable") ? null : "heavy")
                .inferAttribute("Thing", "label", (thing, cache) -> thing.isA("Fire") ? "flame" : null);
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Thing fire = rig.add(new Thing(3, 0), "fire", "Fire");
            Thing crate = rig.add(new Thing(4, 0), "crate", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            fire.size = 2;
            crate.size = 2;
            rig.tick();
            assertThat(a.view().objects()).map(it -> it.text("label")).containsExactly("blaze", "heavy");
            fire.size = 1;
            crate.size = 1;
            rig.tick();
            assertThat(Seen.object(a, "fire").text("label")).isEqualTo("flame");
            assertThat(Seen.object(a, "crate").has("label")).isFalse();
        }
    }

    @Test
    void aConclusionAboutADefinedClassLastsWhileTheObjectBelongsToIt() {
        try (Rig rig =
                new Rig(Link.IN_PROCESS, Town.bridges().inferAttribute("Portable", "label", (it, c) -> "light"))) {
            Thing crate = rig.add(new Thing(4, 0), "crate", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            rig.tick();
            assertThat(Seen.object(a, "crate").text("label")).isEqualTo("light");
            crate.size = 2;
            rig.tick();
            assertThat(a.last().objects().get(0).unknown()).containsExactly("label");
        }
    }

    @Test
    void aRuleThatThrowsOrConcludesWhatTheOntologyForbidsIsReportedOnce() {
        PhysicalBuilder game = Town.bridges()
                .inferAttribute("Person", "label", (person, cache) -> person.text("odour"))
                .inferAttribute("Person", "colour", (person, cache) -> "mauve")
                .inferAttribute("Person", "sitsOn", (person, cache) -> person)
                .inferEvent("Person", "Counted", (person, cache) -> Map.of("count", "many"));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0));
            rig.tick(2);
            assertThat(a.view().self().attributes()).doesNotContainKeys("label", "colour", "sitsOn");
            assertThat(Seen.events(a)).isEmpty();
            assertThat(rig.faults)
                    .map(Fault::message)
                    .satisfiesExactly(
                            message -> assertThat(message).contains("inference of 'label'", "threw"),
                            message -> assertThat(message).contains("inference of 'colour'", "mauve"),
                            message -> assertThat(message).contains("inference of 'sitsOn'", "is not Chair"),
                            message -> assertThat(message).contains("inference of 'Counted'", "many"));
        }
    }
}
