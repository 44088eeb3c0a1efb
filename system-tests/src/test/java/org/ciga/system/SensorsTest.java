package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.sensing.Hearing;
import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Space;
import org.ciga.system.Town.Person;
import org.ciga.system.Town.Thing;
import org.junit.jupiter.api.Test;

class SensorsTest {
    /** Notes the tick of each scan. */
    private static Sensor noting(Rig rig, List<Long> ticks) {
        return new Sensor("visual") {
            @Override
            public void observe(Scan scan) {
                ticks.add(rig.game.time().tick());
            }
        };
    }

    @Test
    void sightTakesInItsRangeAndItsFieldOfViewWithTheirEdges() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            rig.add(new Thing(-10, -10), "underfoot");
            rig.add(new Thing(-8, -8), "on the edge");
            rig.add(new Thing(-6, -13), "at the range");
            rig.add(new Thing(-8, -7.99), "past the edge");
            rig.add(new Thing(-4.99, -10), "past the range");
            rig.add(new Thing(-11, -10), "behind");
            Person person = new Person(-10, -10);
            Rig.Puppet a = Seen.by(rig, "a", person, Sensors.sight(5).fieldOfView(90));
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("underfoot", "on the edge", "at the range");

            person.facing = new Vec3(-3, 0, 0);
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("underfoot", "behind");
        }
    }

    @Test
    void theGameIsAskedForALineOfSightOnlyToWhatIsOtherwiseInView() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            rig.add(new Thing(1, 0), "in the open");
            Thing hidden = rig.add(new Thing(3, 0), "hidden");
            rig.add(new Thing(-1, 0), "behind");
            rig.add(new Thing(9, 0), "far");
            Set<String> asked = new TreeSet<>();
            Rig.Puppet a = Seen.by(
                    rig,
                    "a",
                    new Person(0, 0),
                    Sensors.sight(5).fieldOfView(120).lineOfSight(signal -> {
                        asked.add(signal.source().id());
                        return signal.sourcePosition().x() < 2;
                    }));
            rig.game.emit("Waved", hidden);
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("in the open");
            assertThat(Seen.events(a)).isEmpty();
            assertThat(asked).containsExactly("hidden", "in the open");
        }
    }

    @Test
    void aSoundMustOutlastDistanceWallsAndNoise() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges().space(Space.yUp().unitsPerMetre(2)))) {
            // A creak of 50 dB is 30 dB at 10 m.
            Hearing ear = Sensors.hearing(100);
            Map<String, Sensor> ears = new TreeMap<>(Map.of(
                    "hears: at its threshold", ear.threshold(30),
                    "hears: through a thin wall", ear.walls(signal -> 10),
                    "hears: over a murmur", ear.noise(signal -> 30),
                    "hears: at its range", Sensors.hearing(20),
                    "misses: under its threshold", ear.threshold(31),
                    "misses: through a thick wall", ear.walls(signal -> 11),
                    "misses: in a din", ear.noise(signal -> 31),
                    "misses: through a thin wall and a murmur",
                            ear.walls(signal -> 5).noise(signal -> 26),
                    "misses: out of range", Sensors.hearing(19)));
            List<Rig.Puppet> listeners = new ArrayList<>();
            ears.forEach((id, sensor) -> listeners.add(Seen.by(rig, id, new Person(0, 0), sensor)));
            rig.game.emit("Creaked", rig.add(new Town.Door(20, 0), "door"));
            rig.tick();
            assertThat(listeners)
                    .allSatisfy(listener -> assertThat(Seen.events(listener))
                            .as(listener.body.id())
                            .hasSize(listener.body.id().startsWith("hears") ? 1 : 0));
        }
    }

    @Test
    void anObjectIsHeardWhileItIsLoudEnoughAndShowsOnlyWhatHearingReveals() {
        PhysicalBuilder game = Town.bridges().bridge(Thing.class, "Fire", b -> b.number("loudness", f -> f.heat));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Thing fire = rig.add(new Thing(10, 0), "fire", "Fire");
            rig.add(new Thing(1, 0), "silent", "Chair");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.hearing(15));
            fire.heat = 40;
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("fire");
            assertThat(Seen.object(a, "fire").attributes()).containsOnlyKeys("position", "loudness");
            fire.heat = 39;
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("fire disappeared");
        }
    }

    @Test
    void touchIsMeasuredBetweenRadii() {
        PhysicalBuilder game = Town.bridges()
                .bridge(Thing.class, "Crate", b -> b.radius(crate -> crate.size))
                .bridge(Thing.class, "Person", b -> b.radius(person -> 0.5));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            rig.add(new Thing(1.5, 0), "point", "Chair");
            rig.add(new Thing(1.6, 0), "point too far", "Chair");
            rig.add(new Thing(21.5, 0), "huge", "Crate").size = 20;
            rig.add(new Thing(3, 0), "small", "Crate").size = 1;
            rig.add(new Thing(4, 0), "broken", "Crate").size = Double.NaN;
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.touch(1));
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("point", "huge");
            assertThat(rig.faults).singleElement().asString().contains("to Crate", "radius", "NaN");
        }
    }

    @OnEveryLink
    void aSensorOfTheGamesOwnRevealsTheAttributesOfItsOwnSense(Link link) {
        PhysicalBuilder game = Town.bridges().bridge(Thing.class, "Fire", b -> b.text("odour", fire -> "smoke"));
        try (Rig rig = new Rig(link, game)) {
            Thing fire = rig.add(new Thing(500, 0), "fire", "Fire");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), new Sensor("olfactory") {
                @Override
                public void observe(Scan scan) {
                    List.of(fire, fire, "no entity").forEach(scan::observe);
                }
            });
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("fire");
            assertThat(Seen.object(a, "fire").attributes()).isEqualTo(Map.of("odour", "smoke"));
            rig.game.remove(fire);
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("fire destroyed");
        }
    }

    @Test
    void aSensorThatThrowsIsReportedOnceAndTheOthersGoOn() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Thing near = rig.add(new Thing(1, 0), "near");
            rig.add(new Thing(3, 0), "far");
            Sensor broken = Sensors.sight(10).lineOfSight(signal -> {
                throw new IllegalStateException("no level is loaded");
            });
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), broken, Sensors.touch(1), Sensors.hearing(10));
            rig.game.emit("Exploded", near);
            rig.tick(2);
            assertThat(Seen.ids(a)).containsExactly("near");
            assertThat(Seen.events(a)).containsExactly("Exploded");
            assertThat(rig.faults).singleElement().asString().contains("visual sensor of Person", "no level");
        }
    }

    @Test
    void sensorsThatMakeNoSenseAreRefused() {
        Sensor senseless = new Sensor("visual") {
            @Override
            public void observe(Scan scan) {}

            @Override
            public double reach() {
                return Double.NaN;
            }

            @Override
            public double periodSeconds() {
                return -1;
            }
        };
        try (PhysicalInterface game = Town.bridges().build()) {
            Embodiment body = game.embodiment(game.add(new Person(0, 0)));
            assertThatThrownBy(() -> body.useSensors(senseless)).hasMessageContainingAll("reach", "period");
            assertThatThrownBy(() -> Sensors.sight(Double.NaN)).hasMessageContaining("range");
            assertThatThrownBy(() -> Sensors.sight(1).fieldOfView(361)).hasMessageContaining("360");
            assertThatThrownBy(() -> Sensors.touch(1).atFrequency(0)).hasMessageContaining("frequency");
            assertThatThrownBy(() -> Sensors.hearing(1).threshold(Double.NaN)).hasMessageContaining("threshold");
            assertThat(body.sensors()).hasSize(3);
        }
    }

    @Test
    void slowSensorsKeepTheirFrequencyAndTakeTurns() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            List<Long> scans = new ArrayList<>();
            Sensor twiceASecond = noting(rig, scans).atFrequency(2);
            IntStream.range(0, 20).forEach(i -> Seen.by(rig, "p" + i, new Person(i, 0), twiceASecond));
            rig.tick();
            assertThat(scans).as("every body senses at once").hasSize(20);
            scans.clear();
            rig.tick(20);
            assertThat(scans).hasSize(20 * 4);
            assertThat(scans.stream()
                            .collect(Collectors.groupingBy(tick -> tick))
                            .values())
                    .allSatisfy(inOneTick -> assertThat(inOneTick).hasSizeBetween(3, 5));
        }
    }

    @Test
    void aSlowSensorMissesNoEventAndDoesNotHideTheEffectOfAnAction() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.game())) {
            Thing crate = rig.add(new Thing(3, 0), "crate", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10).atFrequency(1e-6));
            rig.tick();
            crate.size = 1;
            rig.game.emit("Waved", crate);
            rig.tick();
            assertThat(Seen.events(a)).containsExactly("Waved");
            assertThat(Seen.changes(a)).isEmpty();
            rig.finish(a.body.act("PickUp", Map.of("target", "crate")));
            assertThat(a.view().self().reference("holds")).contains("crate");
        }
    }

    @Test
    void swappedSensorsTakeEffectInTheNextTickAndKeepWhatBothObserve() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            rig.add(new Thing(2, 0), "near");
            rig.add(new Thing(8, 0), "far");
            Person person = new Person(0, 0);
            Rig.Puppet a = Seen.by(rig, "a", person, Sensors.sight(10));
            rig.tick();
            rig.game
                    .embodiment(person)
                    .useSensors(Sensors.hearing(1), Sensors.sight(5).atFrequency(0.01));
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("far disappeared");

            rig.game.embodiment(person).useSensors();
            rig.tick();
            person.age++;
            rig.tick();
            assertThat(Seen.ids(a)).isEmpty();
            assertThat(a.view().self().integer("age")).isEqualTo(person.age);
        }
    }

    @Test
    void choosingTheSameSensorsInEveryFrameDoesNotMakeThemScanInEveryFrame() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            List<Long> scans = new ArrayList<>();
            Sensor coarse = noting(rig, scans).atFrequency(1);
            Person person = new Person(0, 0);
            Seen.by(rig, "a", person, coarse);
            for (int frame = 0; frame <= 10; frame++) {
                rig.game.embodiment(person).useSensors(coarse);
                rig.tick();
            }
            assertThat(scans).hasSize(2);
        }
    }

    @OnEveryLink
    void heatIsKnownOnlyWhileTouchLasts(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            rig.add(new Thing(3, 0), "fire", "Fire").heat = 600;
            Person person = rig.add(new Person(0, 0), "a");
            Rig.Puppet a = rig.embody("a");
            rig.tick();
            assertThat(Seen.object(a, "fire").attributes()).containsOnlyKeys("position", "facing", "size");

            person.at = new Vec3(2, 0, 0);
            rig.tick();
            assertThat(Seen.object(a, "fire").number("heat")).isEqualTo(600);

            person.at = new Vec3(1, 0, 0);
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("fire changed");
            assertThat(Seen.object(a, "fire").has("heat")).isFalse();
        }
    }
}
