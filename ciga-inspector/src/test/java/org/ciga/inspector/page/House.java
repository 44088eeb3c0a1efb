package org.ciga.inspector.page;

import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.sensing.Signal;
import org.ciga.physical.world.Wall;

/**
 * A small game with something for each stage of sensing to stop. Ann looks along x, and a wall at x = 4 runs from z = 1
 * to z = 6. Bob is behind it.
 */
final class House {
    private static final Schema SCHEMA = Ontologies.load(House.class.getResource("/house.ttl"));
    private static final Wall WALL = new Wall(new Vec3(4, 0, 1), new Vec3(4, 0, 6));

    static final class Person {
        volatile Vec3 at;
        volatile Vec3 facing = new Vec3(1, 0, 0);

        Person(double x, double z) {
            at = new Vec3(x, 0, z);
        }
    }

    record Lamp(Vec3 at, double watts) {
        Lamp(double x, double z, double watts) {
            this(new Vec3(x, 0, z), watts);
        }
    }

    final Person ann = new Person(0, 0);
    final Person bob = new Person(6, 5);
    final Person cat = new Person(-1, -3);
    final Lamp desk = new Lamp(3, -1, 60);

    /** The arguments of each Tune that reached the game. */
    final Queue<Map<String, Object>> tunings = new ConcurrentLinkedQueue<>();

    PhysicalBuilder describe() {
        return PhysicalInterface.builder(SCHEMA)
                .bridge(
                        Person.class,
                        "Person",
                        b -> b.position((it, out) -> out.set(it.at.x(), it.at.y(), it.at.z()))
                                .facing((it, out) -> out.set(it.facing.x(), 0, it.facing.z()))
                                .sensors(
                                        Sensors.sight(10).fieldOfView(120).lineOfSight(House::isClear),
                                        Sensors.hearing(30).walls(sound -> isClear(sound) ? 0 : 60)))
                .bridge(
                        Lamp.class,
                        "Lamp",
                        b -> b.position((it, out) -> out.set(
                                        it.at().x(), it.at().y(), it.at().z()))
                                .number("power", Lamp::watts)
                                .number("warmth", Lamp::watts)
                                .text("constructor", it -> "Edison"))
                .action("Walk", House::walk)
                .action("Wait", call -> seconds -> Step.running())
                .action("Say", call -> Actions.lasting(0.2))
                .action("Tune", this::tune);
    }

    static PhysicalBuilder withWall(PhysicalBuilder game) {
        return game.walls(() -> List.of(WALL));
    }

    void populate(PhysicalInterface game) {
        game.add(ann, "ann");
        game.add(bob, "bob");
        game.add(cat, "cat");
        game.add(desk, "desk");
        game.add(new Lamp(5, -3, 10), "dim");
        game.add(new Lamp(-3, 1, 40), "behind");
        game.add(new Lamp(7, 3, 40), "hidden");
        game.add(new Lamp(14, -2, 40), "far");
    }

    private static boolean isClear(Signal signal) {
        Vec3 from = signal.observerPosition();
        Vec3 way = signal.sourcePosition().minus(from);
        double share = (WALL.from().x() - from.x()) / way.x();
        double z = from.z() + share * way.z();
        return !(share > 0
                && share < 1
                && z >= WALL.from().z()
                && z <= WALL.to().z());
    }

    private static Action walk(ActionCall call) {
        Person person = call.actor(Person.class);
        return Actions.move(call.actor(), call.vector("destination"), (body, point, seconds) -> {
            Vec3 way = point.minus(person.at);
            boolean arrives = way.length() <= 4 * seconds;
            person.at = arrives ? point : person.at.plus(way.normalized().times(4 * seconds));
            return arrives ? Step.done() : Step.running();
        });
    }

    private Action tune(ActionCall call) {
        Map<String, Object> arguments = call.attributes();
        tunings.add(arguments);
        call.report("Stuttered", Map.of("flickersInTheLastSecond", 3));
        return seconds ->
                Long.valueOf(5).equals(arguments.get("level")) ? Step.fail("blown", "the bulb has blown") : Step.done();
    }
}
