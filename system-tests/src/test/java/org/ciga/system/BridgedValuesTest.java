package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.ObjectPercept;
import org.ciga.ontology.None;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.system.Workshop.Part;
import org.junit.jupiter.api.Test;

class BridgedValuesTest {
    private enum Finish {
        MATT,
        HIGH_GLOSS
    }

    private record Good(String attribute, Object given, Object perceived) {
        Good(String attribute, Object value) {
            this(attribute, value, value);
        }
    }

    private record Bad(String attribute, Object good, Object bad, String report) {}

    @OnEveryLink
    void everyTypeOfValueArrivesInItsCanonicalForm(Link link) {
        Part base = new Part().with("position", null);
        String awkward = "Größe 火 \uD83D\uDD25 \"q\" \\ \n\t\0 \u2028";
        List<Good> values = List.of(
                new Good("position", new Vec3(0.1, -0.0, -7), new Vec3(0.1f, 0, -7)),
                new Good("facing", new Vec3(0, 0, -1e-200), new Vec3(0, 0, -1)),
                new Good("facing", new Vec3(3, 0, 4), new Vec3(0.6f, 0, 0.8f)),
                new Good("length", 0.1, 0.1f),
                new Good("length", Float.MIN_VALUE),
                new Good("length", Float.MAX_VALUE),
                new Good("mass", 0.1),
                new Good("mass", -0.0, 0.0),
                new Good("mass", Double.MIN_VALUE),
                new Good("serial", Long.MIN_VALUE),
                new Good("serial", Long.MAX_VALUE - 1),
                new Good("serial", Long.MAX_VALUE),
                new Good("powered", false),
                new Good("powered", true),
                new Good("name", ""),
                new Good("name", awkward),
                new Good("finish", "matt"),
                new Good("finish", Finish.HIGH_GLOSS, "high-gloss"),
                new Good("fitsOn", null, None.NONE),
                new Good("fitsOn", base, "base"),
                new Good("fitsOn", null, None.NONE),
                new Good("gaps", List.of(0.1, 2), List.of(0.1f, 2f)),
                new Good("gaps", List.of()),
                new Good("holes", List.of(new Vec3(0.1, -0.0, 3)), List.of(new Vec3(0.1f, 0, 3))),
                new Good("counts", List.of(1, Long.MIN_VALUE), List.of(1L, Long.MIN_VALUE)),
                new Good("switches", List.of(true, false)),
                new Good("notes", new TreeSet<>(List.of(awkward, "")), List.of("", awkward)),
                new Good("coats", List.of(Finish.MATT, "high-gloss"), List.of("matt", "high-gloss")),
                new Good("touches", List.of(base, base), List.of("base", "base")));
        String[] attributes = values.stream().map(Good::attribute).toArray(String[]::new);
        try (Rig rig = new Rig(link, Workshop.game(attributes))) {
            rig.add(base, "base");
            Part part = rig.add(new Part(), "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            for (Good value : values) {
                part.with(value.attribute, value.given);
                rig.tick();
                assertThat(Seen.object(robot, "part").value(value.attribute))
                        .as("%s", value)
                        .contains(value.perceived);
            }
        }
    }

    @OnEveryLink
    void aFloatIsRoundedOnceSoThatConditionsAgreeOnBothSides(Link link) {
        try (Rig rig = new Rig(link, Workshop.game("length"))) {
            Part part = rig.add(new Part().with("length", 0.1), "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            robot.body.subscribe("length = 0.1");
            rig.tick();
            assertThat(robot.view().objects("length = 0.1")).hasSize(1);

            part.with("length", 0.1 + 1e-12);
            rig.tick();
            assertThat(Seen.changes(robot)).isEmpty();
        }
    }

    @OnEveryLink
    void listsAndChoicesThatChangeInPlaceAreReported(Link link) {
        List<String> notes = new ArrayList<>(List.of("oil"));
        StringBuilder finish = new StringBuilder("matt");
        try (Rig rig = new Rig(link, Workshop.game("notes", "finish"))) {
            rig.add(new Part().with("notes", notes).with("finish", finish), "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick(2);
            notes.set(0, "rust");
            finish.replace(0, 4, "high-gloss");
            rig.tick();
            assertThat(robot.last().objects())
                    .singleElement()
                    .extracting(ObjectPercept::updated)
                    .isEqualTo(Map.of("notes", List.of("rust"), "finish", "high-gloss"));
        }
    }

    private static List<Bad> badValues() {
        Vec3 near = new Vec3(1, 0, 0);
        return List.of(
                new Bad("mass", 1, Double.NaN, "NaN"),
                new Bad("area", 1, Double.NEGATIVE_INFINITY, "-Infinity"),
                new Bad("length", 1, -1, ">= 0"),
                new Bad("voltage", 1, 1e39, "32-bit"),
                new Bad("teeth", 255, 256, "256"),
                new Bad("serial", 1, new IllegalStateException("jammed"), "jammed"),
                new Bad("name", "cog", null, "null"),
                new Bad("finish", "matt", "shiny", "shiny"),
                new Bad("velocity", near, new Vec3(0, Double.NaN, 0), "NaN"),
                new Bad("facing", near, Vec3.ZERO, "no direction"),
                new Bad("fitsOn", null, new Part(), "never added"),
                new Bad("notes", List.of(), null, "null"),
                new Bad("counts", List.of(1), Arrays.asList(1, null), "item 2"),
                new Bad("gaps", List.of(1), List.of(Double.NaN), "NaN"),
                new Bad("holes", List.of(near), List.of(new Vec3(1e39, 0, 0)), "finite"));
    }

    @OnEveryLink
    void aBadValueIsReportedOnceAndIsUnknownUntilItMends(Link link) {
        List<Bad> cases = badValues();
        Part part = new Part();
        cases.forEach(each -> part.with(each.attribute, each.good));
        try (Rig rig =
                new Rig(link, Workshop.game(cases.stream().map(Bad::attribute).toArray(String[]::new)))) {
            rig.add(part, "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick();
            Map<String, Object> whole = Seen.object(robot, "part").attributes();
            for (Bad each : cases) {
                part.with(each.attribute, each.bad);
                rig.tick();
                assertThat(robot.last().objects().get(0).unknown()).containsExactly(each.attribute);
                rig.tick();
                assertThat(rig.faults).hasSize(1);
                assertThat(rig.faults.remove(0).message())
                        .contains("the bridge from Part to Part", "'" + each.attribute + "'", each.report);

                part.with(each.attribute, each.good);
                rig.tick();
                assertThat(Seen.object(robot, "part").attributes()).isEqualTo(whole);
            }
        }
    }

    @OnEveryLink
    void aSubclassRestrictsFlagsAndVectorsToo(Link link) {
        try (Rig rig = new Rig(link, Workshop.game("powered", "velocity"))) {
            rig.add(new Part().with("powered", false).with("velocity", Vec3.ZERO), "motor", "Motor");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick();
            assertThat(Seen.object(robot, "motor").attributes()).containsOnlyKeys("position");
            assertThat(rig.faults).hasSize(2);
        }
    }

    @Test
    void aReferenceMustBeToALivingEntityOfTheRightClass() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Workshop.game("fitsOn", "touches"))) {
            Part base = rig.add(new Part().with("position", null), "base");
            Workshop.Robot other = rig.add(new Workshop.Robot(), "other");
            rig.add(new Part().with("fitsOn", other).with("touches", List.of(base)), "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick();
            assertThat(Seen.object(robot, "part").attributes()).containsOnlyKeys("position", "touches");
            rig.game.remove(base);
            rig.tick();
            assertThat(Seen.object(robot, "part").attributes()).containsOnlyKeys("position");
            assertThat(rig.faults)
                    .satisfiesExactly(
                            fault -> assertThat(fault.message()).contains("Robot 'other' is not Part"),
                            fault -> assertThat(fault.message()).contains("has been removed"));
        }
    }

    @Test
    void anEntityWithABadPositionIsNowhere() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Workshop.game())) {
            Part part = rig.add(new Part(), "part");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick();
            part.with("position", new Vec3(Double.POSITIVE_INFINITY, 0, 0));
            rig.tick();
            assertThat(Seen.changes(robot)).containsExactly("part disappeared");
            assertThat(rig.faults).singleElement().asString().contains("'position'", "Infinity");
        }
    }

    @Test
    void aListenerForFaultsThatThrowsDoesNotSpoilTheFrame() throws InterruptedException {
        PhysicalBuilder builder = Workshop.game("mass").onFault(fault -> {
            throw new AssertionError("this test's listener throws on purpose");
        });
        try (PhysicalInterface game = builder.build();
                CognitiveInterface minds = Link.IN_PROCESS.connect(game)) {
            game.add(new Part().with("mass", new IllegalStateException("jammed")), "part");
            game.add(new Workshop.Robot(), "robot");
            Body robot = minds.embody("robot");
            game.update(Rig.TICK);
            assertThat(robot.next().view().object("part")).isPresent();
        }
    }
}
