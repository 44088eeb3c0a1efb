package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.ciga.cognitive.Registration;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Subscription;
import org.ciga.system.Town.Person;
import org.ciga.system.Town.Thing;
import org.junit.jupiter.api.Test;

class SubscriptionsTest {
    private final Person person = new Person(0, 0);
    private final Thing fire = new Thing(3, 0);
    private final Thing crate = new Thing(5, 0);

    private Rig.Puppet arrive(Rig rig) {
        rig.add(fire, "fire", "Fire");
        rig.add(crate, "crate", "Crate");
        rig.add(new Town.Door(7, 0), "door");
        rig.add(person, "a");
        return rig.embody("a");
    }

    @OnEveryLink
    void subscriptionsAddUpAndEndingTheLastBringsEverythingBack(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            Registration fires = a.body.subscribe("Fire");
            Registration portables = a.body.subscribe("Portable");
            rig.tick();
            assertThat(Seen.ids(a)).containsExactly("fire", "crate");
            portables.close();
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate disappeared");
            fires.close();
            rig.tick();
            assertThat(Seen.changes(a)).containsExactlyInAnyOrder("crate appeared", "door appeared");
        }
    }

    @Test
    void anObjectThatStopsMatchingDisappearsWithoutSayingWhy() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            a.body.subscribe("Portable and distance < 6");
            rig.tick();
            crate.size = 2;
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate disappeared");
            assertThat(a.view().lastSeen("crate").orElseThrow().number("size")).isEqualTo(0.5);
            crate.size = 1;
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate appeared");
            person.at = new Vec3(-1, 0, 0);
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("crate disappeared");
        }
    }

    @OnEveryLink
    void pickedAttributesComeWithThoseThatTheConditionReads(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            a.body.subscribe(Subscription.to("Portable").attributes("facing", "heat"));
            a.body.subscribe(Subscription.to("Fire").attributes());
            rig.tick();
            assertThat(Seen.object(a, "crate").attributes()).containsOnlyKeys("facing", "size");
            assertThat(Seen.object(a, "fire").attributes()).isEmpty();
            crate.at = new Vec3(6, 0, 0);
            rig.tick();
            assertThat(a.last().isEmpty()).isTrue();
            assertThatThrownBy(() -> a.body.subscribe(Subscription.to("Fire").attributes("age")))
                    .hasMessageContainingAll("'age'", "fuel");
        }
    }

    @Test
    void aRateHoldsBackChangesButNeitherComingsAndGoingsNorTheLastValue() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            a.body.subscribe(Subscription.to("Fire").rate(2.5));
            List<Double> known = new ArrayList<>();
            for (int tick = 0; tick < 10; tick++) {
                fire.size = Math.min(tick, 6);
                rig.tick();
                known.add(Seen.object(a, "fire").number("size"));
            }
            assertThat(known).containsExactly(0.0, 0.0, 0.0, 0.0, 4.0, 4.0, 4.0, 4.0, 6.0, 6.0);

            rig.game.remove(fire);
            rig.add(new Thing(1, 1), "spark", "Fire");
            rig.tick();
            assertThat(Seen.changes(a)).containsExactly("fire destroyed", "spark appeared");
        }
    }

    @Test
    void aConditionOnWhatOnlyAnotherBodyPerceivesRevealsNothing() {
        try (Rig rig = new Rig(Link.IN_PROCESS, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            Rig.Puppet toucher = Seen.by(rig, "toucher", new Person(3, 0), Sensors.touch(1));
            a.body.subscribe("heat > 100");
            a.body.subscribe("not heat > 100");
            rig.tick();
            assertThat(Seen.object(toucher, "fire").has("heat")).isTrue();
            assertThat(Seen.ids(a)).isEmpty();
        }
    }

    @Test
    void aBodysOwnStatePassesEveryFilterAndIsItsAlone() {
        PhysicalBuilder game = Town.bridges().bridge(Thing.class, "Person", b -> b.number("hunger", p -> p.size));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Rig.Puppet a = arrive(rig);
            Rig.Puppet b = Seen.by(rig, "b", new Person(1, 0), Sensors.sight(5), Sensors.touch(5));
            a.body.subscribe(Subscription.to("Fire and size > 9").attributes().rate(0.1));
            rig.tick();
            person.size = 2;
            rig.tick();
            assertThat(a.view().self().number("hunger")).isEqualTo(2);
            assertThat(Seen.object(b, "a").has("hunger")).isFalse();
        }
    }

    @OnEveryLink
    void anUnexpectedSalientEventPassesANarrowSubscriptionIfItIsPerceived(Link link) {
        try (Rig rig = new Rig(link, Town.bridges())) {
            Rig.Puppet a = arrive(rig);
            a.body.subscribe("Door");
            a.body.subscribe("Waved and distance < 4");
            List.of("Creaked", "Waved", "Exploded").forEach(event -> rig.game.emit(event, crate));
            rig.game.emit("Waved", fire);
            rig.game.emit("Exploded", rig.add(new Thing(500, 0), "far away"));
            rig.tick();
            assertThat(a.last().events())
                    .map(event -> event.type().name() + " " + event.source().orElseThrow())
                    .containsExactly("Exploded crate", "Waved fire");
            assertThat(Seen.ids(a)).containsExactly("door");
        }
    }
}
