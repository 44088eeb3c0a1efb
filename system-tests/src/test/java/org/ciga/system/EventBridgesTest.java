package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.EventPercept;
import org.ciga.system.Workshop.Part;
import org.junit.jupiter.api.Test;

class EventBridgesTest {
    /** A part doubles as the raw event, whose "kind" picks the bridge. */
    private static PhysicalBuilder game() {
        PhysicalBuilder game = Workshop.game();
        for (String kind : List.of("Dropped", "Jolted")) {
            game.event(Part.class, kind, b -> {
                b.when(raw -> kind.equals(raw.read("kind"))).source(raw -> raw.read("source"));
                Workshop.give(b, "position");
                if (kind.equals("Dropped")) {
                    Workshop.give(b, "height");
                }
            });
        }
        return game;
    }

    private static Part drop(Object position) {
        return new Part().with("kind", "Dropped").with("position", position).with("height", 2);
    }

    @OnEveryLink
    void eachSenseRevealsItsOwnAttributesOfAnEvent(Link link) {
        try (Rig rig = new Rig(link, game())) {
            Part part = rig.add(new Part(), "part");
            Rig.Puppet sees = Workshop.robot(rig, "sees");
            Rig.Puppet hears = Workshop.robot(rig, "hears", Sensors.hearing(10));
            Rig.Puppet feels = Workshop.robot(rig, "feels", Sensors.touch(10));
            Vec3 place = new Vec3(0, 0, 5);
            Part raw = drop(place).with("source", part);
            rig.game.emit(raw);
            raw.with("height", 99);
            rig.tick(2);
            assertThat(sees.all(Percepts::events)).singleElement().satisfies(event -> {
                assertThat(event.attributes()).isEqualTo(Map.of("position", place, "height", 2f));
                assertThat(event.source()).contains("part");
                assertThat(event.tick()).isEqualTo(1);
            });
            assertThat(hears.all(Percepts::events))
                    .map(EventPercept::attributes)
                    .containsExactly(Map.of("position", place));
            assertThat(Seen.events(feels)).isEmpty();
        }
    }

    @Test
    void oneRawClassStandsForSeveralEventClasses() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot", Sensors.sight(5), Sensors.touch(5));
            List.of("Jolted", "Ignored", "Dropped")
                    .forEach(kind -> rig.game.emit(drop(Vec3.ZERO).with("kind", kind)));
            rig.tick();
            assertThat(Seen.events(robot)).containsExactly("Jolted", "Dropped");
            assertThat(rig.faults).isEmpty();

            rig.game.emit("no bridge takes text");
            assertThat(rig.faults).singleElement().asString().contains("String", "no bridge");
        }
    }

    @OnEveryLink
    void anEventWithNeitherSourceNorPlaceReachesEveryBody(Link link) {
        try (Rig rig = new Rig(link, game())) {
            Rig.Puppet numb = Workshop.robot(rig, "numb", Sensors.touch(0));
            rig.game.emit(drop(null));
            rig.tick();
            assertThat(numb.last().events()).singleElement().satisfies(event -> {
                assertThat(event.attributes()).containsOnlyKeys("height");
                assertThat(event.source()).isEmpty();
            });
        }
    }

    @Test
    void anEventWhosePlaceIsLostIsNotTakenForOneThatIsEverywhere() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.game.emit(drop(new Vec3(Double.NaN, 0, 0)));
            rig.game.emit(drop(new IllegalStateException("jammed")));
            rig.game.emit(drop(null).with("source", rig.add(new Part().with("position", null), "stowed")));
            rig.tick();
            assertThat(Seen.events(robot)).isEmpty();
            assertThat(rig.faults).singleElement().asString().contains("from Part to Dropped", "'position'");
        }
    }

    @OnEveryLink
    void anEventArrivesWithoutTheAttributeThatWasBad(Link link) {
        try (Rig rig = new Rig(link, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.game.emit(drop(Vec3.ZERO).with("height", Double.NaN));
            rig.tick();
            assertThat(robot.last().events().get(0).attributes()).containsOnlyKeys("position");
            assertThat(rig.faults).singleElement().asString().contains("from Part to Dropped", "'height'");
        }
    }

    @OnEveryLink
    void anEventHappensWhereItsSourceWasWhenItWasEmitted(Link link) {
        try (Rig rig = new Rig(link, game())) {
            Part shell = rig.add(new Part().with("position", new Vec3(5000, 0, 0)), "shell");
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            rig.tick();
            Vec3 impact = new Vec3(3, 0, 0);
            rig.game.emit(drop(null).with("source", shell.with("position", impact)));
            rig.game.remove(shell);
            shell.with("position", new IllegalStateException("it is back in the pool"));
            rig.tick();
            assertThat(robot.last().events()).singleElement().satisfies(event -> {
                assertThat(event.vector("position")).isEqualTo(impact);
                assertThat(event.source()).contains("shell");
            });
            assertThat(rig.faults).isEmpty();
        }
    }

    @Test
    void aLargeSourceIsFeltThoughItNeverLivedThroughATick() {
        PhysicalBuilder game = game().bridge(Part.class, "Motor", b -> b.radius(motor -> 30));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Rig.Puppet robot = Workshop.robot(rig, "robot", Sensors.touch(1));
            Part motor = rig.add(new Part().with("position", new Vec3(31, 0, 0)), "motor", "Motor");
            rig.game.emit("Jolted", motor);
            rig.game.remove(motor);
            rig.tick();
            assertThat(Seen.events(robot)).containsExactly("Jolted");
        }
    }

    @Test
    void anEventFromASourceThatIsAlreadyRemovedIsReportedAndDropped() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot");
            Part part = rig.add(new Part(), "part");
            rig.game.remove(part);
            rig.game.emit(drop(null).with("source", part));
            rig.tick();
            assertThat(Seen.events(robot)).isEmpty();
            assertThat(rig.faults).singleElement().asString().contains("from Part to Dropped", "has been removed");
        }
    }

    @Test
    void anEventClassThatRulesOutAPositionShowsNone() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot", Sensors.hearing(5));
            rig.game.emit("Hummed", rig.add(new Part(), "part"));
            rig.tick();
            assertThat(robot.last().events()).map(EventPercept::attributes).containsExactly(Map.of());
        }
    }

    @Test
    void aSenseThatRevealsNoPositionTellsNoSubscriptionTheDistance() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet all = Workshop.robot(rig, "all", new Nose(5));
            Rig.Puppet prying = Workshop.robot(rig, "prying", new Nose(5));
            prying.body.subscribe("Leaked and distance < 2");
            rig.game.emit("Leaked", rig.add(new Part(), "near"));
            rig.game.emit("Leaked", rig.add(new Part().with("position", new Vec3(6, 0, 0)), "far"));
            rig.tick();
            assertThat(all.last().events()).singleElement().satisfies(event -> {
                assertThat(event.source()).contains("near");
                assertThat(event.attributes()).isEmpty();
            });
            assertThat(Seen.events(prying)).isEmpty();
        }
    }

    @Test
    void aBodyPerceivesItsOwnEventsByTheBuiltInSensesAndByAnyOtherThatItHas() {
        try (Rig rig = new Rig(Link.IN_PROCESS, game())) {
            Rig.Puppet robot = Workshop.robot(rig, "robot", Sensors.touch(0));
            robot.body.subscribe("Part");
            Entity itself = rig.game.entityWithId("robot").orElseThrow();
            rig.game.emit("Hummed", itself);
            rig.game.emit("Leaked", itself);
            rig.tick();
            rig.game.embodiment(itself).useSensors(new Nose(1));
            rig.game.emit("Leaked", itself);
            rig.tick();
            assertThat(Seen.events(robot)).containsExactly("Hummed", "Leaked");
        }
    }
}
