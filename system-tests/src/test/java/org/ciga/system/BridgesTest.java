package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.ciga.ontology.Vec3;
import org.ciga.physical.MismatchException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.system.Town.Person;
import org.ciga.system.Town.Thing;
import org.junit.jupiter.api.Test;

class BridgesTest {
    private static final class Unbridged {}

    @Test
    void anEntityGetsEveryBridgeAboveItAndTheMostSpecificWins() {
        PhysicalBuilder game = PhysicalInterface.builder(Town.SCHEMA)
                .allowPartial()
                .bridge(Person.class, "Guard", b -> b.text("label", guard -> "guard"))
                .bridge(
                        Person.class,
                        "Person",
                        b -> b.text("label", person -> "person").sensors(Sensors.sight(5)))
                .bridge(
                        Thing.class,
                        "Thing",
                        b -> b.position((thing, out) -> out.set(thing.at.x(), 0))
                                .text("label", thing -> "thing"));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            rig.add(new Person(0, 0), "guard", "Guard");
            rig.add(new Person(1, 0), "person", "Person");
            rig.add(new Thing(2, 0), "fire", "Fire");
            rig.add(new Town.Door(3, 0), "door");
            Rig.Puppet guard = rig.embody("guard");
            rig.tick();
            assertThat(guard.view().self().text("label")).isEqualTo("guard");
            assertThat(guard.view().objects())
                    .map(object -> object.type().name() + " " + object.text("label"))
                    .containsExactly("Person person", "Fire thing", "Thing thing");
        }
    }

    @OnEveryLink
    void numbersServeAsHandlesAndGoByValue(Link link) {
        int first = 1000;
        double[] xs = {0, 2};
        PhysicalBuilder game = PhysicalInterface.builder(Town.SCHEMA)
                .allowPartial()
                .bridge(int.class, "Thing", b -> b.position((number, out) -> out.set(xs[number - first], 0)))
                .bridge(
                        int.class,
                        "Person",
                        b -> b.reference("holds", number -> number + 1).sensors(Sensors.sight(5)));
        try (Rig rig = new Rig(link, game)) {
            rig.add(first, "a", "Person");
            rig.add(first + 1, "crate", "Crate");
            Rig.Puppet a = rig.embody("a");
            rig.tick();
            assertThat(a.view().self().reference("holds")).contains("crate");
            assertThat(Seen.object(a, "crate").position()).isEqualTo(new Vec3(2, 0, 0));
            assertThat(rig.game.remove(first + 1)).isTrue();
            assertThatThrownBy(() -> rig.game.add(5)).hasMessageContainingAll("Thing", "Person", ".as(");
        }
    }

    @Test
    void buildListsEveryMismatchAtOnce() {
        PhysicalBuilder game = PhysicalInterface.builder(Workshop.SCHEMA)
                .bridge(String.class, "Prat", b -> {})
                .bridge(String.class, "Dropped", b -> {})
                .bridge(
                        Long.class,
                        "Part",
                        b -> b.number("lenght", n -> 1)
                                .flag("mass", n -> true)
                                .text("name", n -> "a")
                                .text("name", n -> "b")
                                .sensors(Sensors.touch(1)))
                .bridge(Long.class, "Part", b -> {})
                .bridge(Integer.class, "Motor", b -> {})
                .bridge(Short.class, "Robot", b -> b.sensors(Sensors.sight(1).fieldOfView(90), Sensors.hearing(1)))
                .event(String.class, "Dropped", b -> {})
                .inferAttribute("Part", "colour", (part, cache) -> null)
                .inferAttribute("Part", "name", (part, cache) -> null)
                .inferEvent("Part", "Robot", (part, cache) -> null);
        assertThatThrownBy(game::build)
                .isInstanceOf(MismatchException.class)
                .hasMessageContainingAll(
                        "from String to Prat",
                        "from String to Dropped",
                        "'lenght'",
                        "'mass' is given by flag(), but its type needs number()",
                        "'name' is given twice",
                        "Part is no Embodiment",
                        "from Long to Part: it is given twice",
                        "Motor requires 'powered'",
                        "needs facing()",
                        "needs position()",
                        "Dropped requires 'height'",
                        "the inference of 'colour'",
                        "'name' is both bridged and inferred",
                        "the inference of 'Robot'",
                        "Drive");
    }

    @Test
    void whatCannotBeAddedIsRefusedAndLeavesNothingBehind() {
        try (PhysicalInterface game = Town.bridges().build();
                PhysicalInterface another = Town.bridges().build()) {
            Thing crate = new Thing(0, 0);
            Thing spare = new Thing(0, 0);
            Entity entity = game.add(crate, "crate");
            assertThatThrownBy(() -> game.add(crate)).hasMessageContaining("already added");
            assertThatThrownBy(() -> game.add(spare, "crate")).hasMessageContaining("in use");
            assertThatThrownBy(() -> game.add(spare, "#7")).hasMessageContaining("generated");
            assertThatThrownBy(() -> game.add(spare, "")).hasMessageContaining("1 to 256");
            assertThatThrownBy(() -> game.add(spare, "half \uD83D")).hasMessageContaining("surrogate");
            assertThatThrownBy(() -> game.add(new Unbridged())).hasMessageContaining("no bridge");
            assertThatThrownBy(
                            () -> game.prepare(new Town.Door(0, 0)).as("Object").add())
                    .hasMessageContaining("no bridge leads");
            assertThat(game.entity(spare)).isEmpty();
            assertThat(another.entity(entity)).isEmpty();
        }
    }

    @Test
    void anAttributeIsReadOnceATickAndOnlyIfSomeoneIsToBeToldOfIt() {
        List<String> reads = new ArrayList<>();
        PhysicalBuilder game = Town.bridges()
                .bridge(
                        Thing.class,
                        "Fire",
                        b -> b.position((fire, out) -> {
                                    reads.add("position");
                                    out.set(fire.at.x(), 0);
                                })
                                .number("size", fire -> reads.add("size") ? 1 : 0)
                                .number("heat", fire -> reads.add("heat") ? 1 : 0));
        try (Rig rig = new Rig(Link.IN_PROCESS, game)) {
            Thing fire = rig.add(new Thing(50, 0), "fire", "Fire");
            List.of("a", "b", "c").forEach(id -> rig.add(new Person(0, 0), id));
            Rig.Puppet a = rig.embody("a");
            rig.embody("b").body.subscribe("size > 0");
            rig.drive(rig.connect().embody("c")).body.subscribe("Fire and distance < 5");
            Supplier<List<String>> readsOfATick = () -> {
                reads.clear();
                rig.tick();
                return reads;
            };
            assertThat(readsOfATick.get()).containsExactly("position");
            fire.at = new Vec3(3, 0, 0);
            assertThat(readsOfATick.get()).containsExactly("position", "size");
            fire.at = new Vec3(1, 0, 0);
            assertThat(readsOfATick.get()).containsExactlyInAnyOrder("position", "size", "heat");
            assertThat(Seen.object(a, "fire").has("heat")).isTrue();
        }
    }

    @OnEveryLink
    void slightChangesAreHeldBackUntilTheyAddUp(Link link) {
        try (Rig rig = new Rig(link, Town.bridges().bridge(Thing.class, "Fire", b -> b.number("fuel", f -> f.heat)))) {
            Thing fire = rig.add(new Thing(3, 0), "fire", "Fire");
            rig.add(new Person(0, 0), "a");
            Rig.Puppet a = rig.embody("a");
            List<Double> known = new ArrayList<>();
            for (double fuel : new double[] {10, 9.5, 9.25, 9, 9.75, 20}) {
                fire.heat = fuel;
                rig.tick();
                known.add(Seen.object(a, "fire").number("fuel"));
            }
            assertThat(known).containsExactly(10.0, 10.0, 10.0, 9.0, 9.0, 20.0);
        }
    }
}
