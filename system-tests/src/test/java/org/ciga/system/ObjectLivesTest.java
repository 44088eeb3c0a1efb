package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Scan;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.system.Town.Person;
import org.ciga.system.Town.Thing;
import org.junit.jupiter.api.Test;

class ObjectLivesTest {
    /** After its first scan, it makes no other while a test runs. */
    private static final Sensor SLOW_SIGHT = Sensors.sight(10).atFrequency(1e-6);

    @OnEveryLink
    void anObjectAppearsChangesDisappearsAndIsRemembered(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Thing crate = rig.add(new Thing(3, 0), "crate", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate appeared");
            rig.tick();
            assertThat(a.last().isEmpty()).isTrue();

            crate.size = 2;
            rig.tick();
            assertThat(a.last().objects().get(0).updated()).isEqualTo(Map.of("size", 2f));

            crate.size = 3;
            crate.at = new Vec3(30, 0, 0);
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate disappeared");
            double left = a.view().time();
            rig.game.remove(crate);
            rig.tick();
            assertThat(Seen.changes(a)).isEmpty();
            PerceivedObject memory = a.view().lastSeen("crate").orElseThrow();
            assertThat(memory.attributes()).containsEntry("size", 2f).containsEntry("position", new Vec3(3, 0, 0));
            assertThat(memory.lastSeen()).isEqualTo(left);
        }
    }

    @OnEveryLink
    void onlyThoseWhoPerceiveAnEndAreToldOfItHoweverSlowTheirSensors(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Thing crate = rig.add(new Thing(3, 0), "crate", "Crate");
            Person turning = new Person(0, 0);
            Person leaving = new Person(0, 0);
            Rig.Puppet watches = Seen.by(rig, "watches", new Person(0, 0), SLOW_SIGHT);
            Rig.Puppet turns = Seen.by(rig, "turns", turning, Sensors.sight(10).fieldOfView(90));
            Rig.Puppet leaves = Seen.by(rig, "leaves", leaving, SLOW_SIGHT);
            rig.tick();

            turning.facing = new Vec3(-1, 0, 0);
            leaving.at = new Vec3(-50, 0, 0);
            rig.game.remove(crate);
            rig.tick();
            assertThat(Seen.changes(watches)).containsExactly("crate destroyed");
            assertThat(watches.view().lastSeen("crate")).isEmpty();
            assertThat(Seen.changes(turns)).contains("crate disappeared");
            assertThat(turns.view().lastSeen("crate")).isPresent();
            assertThat(Seen.ids(leaves)).contains("crate");

            rig.game.embodiment(leaving).useSensors(Sensors.sight(100));
            rig.tick();
            assertThat(Seen.changes(leaves)).contains("crate disappeared");
        }
    }

    @OnEveryLink
    void aPooledObjectComesBackAsANewEntity(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Thing pooled = new Thing(3, 0);
            String first = rig.game.add(pooled).id();
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            rig.tick();
            rig.game.remove(pooled);
            String second = rig.game.add(pooled).id();
            rig.tick();
            assertThat(second).isNotEqualTo(first);
            assertThat(Seen.changes(a)).containsExactly(first + " destroyed", second + " appeared");
        }
    }

    @OnEveryLink
    void anIdThatIsReusedWithinATickHasANewGeneration(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Thing crate = rig.add(new Thing(3, 0), "it", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            rig.tick();
            long generation = Seen.object(a, "it").generation();
            rig.game.remove(crate);
            rig.game.remove(rig.add(new Thing(3, 0), "it", "Chair"));
            rig.add(new Thing(3, 0), "it", "Fire");
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("it destroyed", "it appeared");
            assertThat(Seen.object(a, "it").isA("Fire")).isTrue();
            assertThat(Seen.object(a, "it").generation()).isGreaterThan(generation);
        }
    }

    @OnEveryLink
    void aViewNeverHoldsTwoObjectsOfOneId(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Thing crate = rig.add(new Thing(3, 0), "it", "Crate");
            Person person = new Person(0, 0);
            Rig.Puppet a = Seen.by(rig, "a", person, SLOW_SIGHT, Sensors.touch(1));
            rig.tick();
            person.at = new Vec3(50, 0, 0);
            rig.game.remove(crate);
            rig.add(new Thing(50, 0), "it", "Fire");
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("it disappeared", "it appeared");
            assertThat(Seen.ids(a)).containsExactly("it");
        }
    }

    @Test
    void whatASensorAddsOrRemovesInMidTickIsPerceivedWholeOrNotAtAll() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Thing doomed = rig.add(new Thing(3, 0), "doomed", "Crate");
            Sensor meddling = new Sensor("visual") {
                @Override
                public void observe(Scan scan) {
                    rig.game.remove(doomed);
                    scan.observe(rig.add(new Thing(4, 0), "new", "Crate"));
                    scan.observeWithin(10);
                }
            };
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), meddling);
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("new appeared");
            assertThat(Seen.object(a, "new").position()).isEqualTo(new Vec3(4, 0, 0));
        }
    }

    @OnEveryLink
    void aReferenceToAnUnperceivedObjectRevealsOnlyItsId(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            rig.add(new Person(3, 0), "b").holds = rig.add(new Thing(99, 0), "secret", "Crate");
            Rig.Puppet a = Seen.by(rig, "a", new Person(0, 0), Sensors.sight(10));
            rig.tick();
            assertThat(Seen.object(a, "b").reference("holds")).contains("secret");
            assertThat(a.view().lastSeen("secret")).isEmpty();
        }
    }

    @Test
    void memoryKeepsTheLatestObjectsAndNoMoreThanItsBound() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Person walker = new Person(0, 0);
            Rig.Puppet a = Seen.by(rig, "a", walker, Sensors.sight(10));
            for (int stop = 0; stop <= 50; stop++) {
                walker.at = new Vec3(100 * stop, 0, 0);
                for (int i = 0; i < 100; i++) {
                    rig.add(new Thing(100 * stop, 1), stop + "/" + i);
                }
                rig.tick();
            }
            List<PerceivedObject> remembered = a.view().remembered();
            assertThat(remembered).hasSizeBetween(1024, 2048 + 100);
            assertThat(remembered.subList(0, 1000))
                    .allMatch(object -> object.id().matches("4\\d/.*"));
            assertThat(remembered.get(0).id()).startsWith("49/");
        }
    }

    @Test
    void removedThingsAreLetGoOf() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Seen.by(rig, "plain", new Person(0, 0), Sensors.sight(10));
            Seen.by(rig, "picky", new Person(0, 0), Sensors.sight(10)).body.subscribe("size > 0");
            Person gone = new Person(0, 0);
            Rig.Puppet slow = Seen.by(rig, "slow", gone, SLOW_SIGHT);
            List<WeakReference<Thing>> things = IntStream.range(0, 50)
                    .mapToObj(i -> new WeakReference<>(rig.add(new Thing(1, 0), "thing" + i)))
                    .toList();
            rig.tick();
            gone.at = new Vec3(50, 0, 0);
            things.forEach(thing -> rig.game.remove(thing.get()));
            rig.tick();
            slow.body.release();
            rig.tick(2);
            rig.tickUntil(() -> {
                System.gc();
                // The signal that sensors are shown still points at its last source.
                return things.stream().filter(thing -> thing.get() != null).count() <= 1;
            });
        }
    }

    /** In real time a frame that says nothing is not sent, and one that only lets a slow body catch up says little. */
    @OnEveryLink
    void aSlowBodyCatchesUpWithAChangeThatItsLinkAlreadyHas(Link link) throws InterruptedException {
        try (PhysicalInterface game = Town.bridges().listen(0).build();
                CognitiveInterface minds = link.connect(game)) {
            Thing crate = new Thing(3, 0);
            game.add(crate, "crate");
            game.add(new Person(0, 0), "quick");
            game.embodiment(game.add(new Person(0, 0), "slow"))
                    .useSensors(Sensors.sight(10).atFrequency(1));
            Body quick = minds.embody("quick");
            Body slow = minds.embody("slow");
            game.update(0);
            crate.size = 2;
            game.update(0);
            game.update(0);
            while (quick.view().objects("size = 2").isEmpty()) {
                quick.next();
            }
            assertThat(slow.view().objects("size = 0.5"))
                    .map(PerceivedObject::id)
                    .contains("crate");

            game.update(1);
            while (slow.view().objects("size = 2").isEmpty()) {
                slow.next();
            }
            assertThat(slow.view().tick()).isEqualTo(4);
        }
    }
}
