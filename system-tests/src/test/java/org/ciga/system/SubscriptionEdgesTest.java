package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Weight;
import org.junit.jupiter.api.Test;

/** Subscriptions that come late, test values, or meet sensors of other frequencies; and what they cost the game. */
class SubscriptionEdgesTest extends PuppetFixture {
    private final Town.Thing fire = new Town.Thing(3, 0);

    private void arrive(PhysicalBuilder game, Sensor... sensors) {
        rig = new Rig(Link.IN_PROCESS, game);
        rig.add(fire, "fire", "Fire");
        rig.add(new Town.Door(5, 0), "door");
        a = Seen.by(rig, "a", person, sensors);
    }

    private static long weight(Subscription subscription) {
        return new Interest(Town.SCHEMA, subscription).weight("s1");
    }

    @Test
    void aSubscriptionThatComesLaterAddsToThoseInForce() {
        arrive(Town.bridges(), Sensors.sight(10));
        a.body.subscribe("Fire");
        rig.tick(2);

        a.body.subscribe("Door");
        rig.tick();

        assertThat(Seen.ids(a)).containsExactly("fire", "door");
    }

    @Test
    void aConditionThatNoClassDecidesIsTestedInEveryTick() {
        arrive(Town.bridges(), Sensors.sight(10));
        a.body.subscribe("distance < 4");
        rig.tick(3);
        assertThat(Seen.ids(a)).containsExactly("fire");

        fire.at = new Vec3(4.5, 0, 0);
        rig.tick();

        assertThat(Seen.ids(a)).isEmpty();
    }

    @Test
    void aConditionTestsTheAttributesOfAnEvent() {
        record Count(long count, Town.Thing source) {}
        arrive(
                Town.bridges()
                        .event(
                                Count.class,
                                "Counted",
                                b -> b.source(Count::source).integer("count", Count::count)),
                Sensors.sight(10));
        a.body.subscribe("Counted and count > 1");

        rig.game.emit(new Count(1, fire));
        rig.game.emit(new Count(2, fire));
        rig.tick();

        assertThat(a.last().events())
                .map(event -> event.term().integer("count"))
                .containsExactly(2L);
    }

    @Test
    void withNoSubscriptionSensorsOfDifferentFrequenciesBringEveryAttribute() {
        arrive(Town.bridges(), Sensors.sight(10).atFrequency(2), Sensors.touch(4));

        rig.tick();

        assertThat(Seen.object(a, "fire").attributes()).containsKeys("position", "facing", "size", "heat");
    }

    @Test
    void aChangeThatARateHeldBackComesWhenItIsDueAndNotAtTheNextScan() {
        arrive(Town.bridges(), Sensors.sight(10).atFrequency(1));
        a.body.subscribe(Subscription.to("Fire").rate(0.4));
        rig.tick();

        fire.size = 2;
        rig.tick(24);
        assertThat(Seen.object(a, "fire").number("size")).isEqualTo(0.5);
        rig.tick();

        assertThat(Seen.object(a, "fire").number("size")).isEqualTo(2);
    }

    @Test
    void theGameIsNotAskedForAttributesThatNoSubscriptionCanWant() {
        List<Town.Thing> asked = new ArrayList<>();
        arrive(
                Town.bridges()
                        .bridge(
                                Town.Thing.class,
                                "Fire",
                                b -> b.number("fuel", thing -> {
                                    asked.add(thing);
                                    return 1;
                                })),
                Sensors.sight(10));
        a.body.subscribe(Subscription.to("Door").rate(5));
        rig.tick();
        asked.clear();

        rig.tick(3);
        assertThat(asked).isEmpty();

        a.body.subscribe("Fire");
        rig.tick();
        assertThat(asked).contains(fire);
    }

    @Test
    void aSubscriptionWeighsMoreForItsTextItsAttributesAndEachClassThatItIsCompiledFor() {
        long plain = weight(Subscription.to("Fire and Thing   "));
        long forOneClass = weight(Subscription.to("Fire and size > 1"));

        assertThat(weight(Subscription.to("")))
                .isGreaterThan(Weight.ITEM * 8L + Town.SCHEMA.concepts().size());
        assertThat(plain).isGreaterThan(weight(Subscription.to("Fire")));
        assertThat(weight(Subscription.to("Fire and Thing   ").attributes("size")))
                .isGreaterThan(plain);
        assertThat(forOneClass).isGreaterThan(plain);
        assertThat(weight(Subscription.to("true and size > 1"))).isGreaterThan(forOneClass);
    }
}
