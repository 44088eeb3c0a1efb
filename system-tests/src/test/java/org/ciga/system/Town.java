package org.ciga.system;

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

/** A tiny game for {@code town.ttl}, whose things tests move and change by hand. */
final class Town {
    static final Schema SCHEMA = Ontologies.load(Town.class.getResource("/town.ttl"));

    private Town() {}

    static class Thing {
        Vec3 at;
        Vec3 facing = new Vec3(1, 0, 0);
        double size = 0.5;
        double heat = 20;

        Thing(double x, double z) {
            at = new Vec3(x, 0, z);
        }
    }

    static final class Person extends Thing {
        long age = 30;
        String animation = "idle";
        Thing holds;

        Person(double x, double z) {
            super(x, z);
        }
    }

    static final class Door extends Thing {
        boolean open;

        Door(double x, double z) {
            super(x, z);
        }
    }

    /** Bridges alone. People see 10 m all round, hear 15 m and touch 1 m; a plain thing is added as any class. */
    static PhysicalBuilder bridges() {
        return PhysicalInterface.builder(SCHEMA)
                .allowPartial()
                .bridge(
                        Thing.class,
                        "Thing",
                        b -> b.position((thing, out) -> out.set(thing.at.x(), thing.at.y(), thing.at.z()))
                                .facing((thing, out) -> out.set(thing.facing.x(), thing.facing.y(), thing.facing.z()))
                                .number("size", thing -> thing.size)
                                .number("heat", thing -> thing.heat))
                .bridge(Door.class, "Door", b -> b.flag("open", door -> door.open))
                .bridge(
                        Person.class,
                        "Person",
                        b -> b.integer("age", person -> person.age)
                                .text("animation", person -> person.animation)
                                .reference("holds", person -> person.holds)
                                .sensors(Sensors.sight(10), Sensors.hearing(15), Sensors.touch(1)));
    }

    /** The bridges, with walking at 1 m/s, picking up, and actions that only take their {@code seconds}. */
    static PhysicalBuilder game() {
        return bridges()
                .action("MoveTo", Town::moveTo)
                .action(
                        "PickUp",
                        call -> Actions.instant(
                                () -> call.actor(Person.class).holds = call.entity("target", Thing.class)))
                .action("Wait", Town::lasting)
                .action("Dance", Town::lasting)
                .action("Point", Town::lasting)
                .action("Say", Town::lasting);
    }

    static Action lasting(ActionCall call) {
        return Actions.lasting(call.has("seconds") ? call.number("seconds") : 0);
    }

    static Action moveTo(ActionCall call) {
        Thing walker = call.actor(Thing.class);
        Vec3 goal = call.vector("destination");
        double whole = walker.at.distanceTo(goal);
        return seconds -> {
            double left = walker.at.distanceTo(goal);
            if (left <= seconds + 1e-9) {
                walker.at = goal;
                return Step.done();
            }
            walker.at = walker.at.plus(goal.minus(walker.at).times(seconds / left));
            return Step.running(1 - (left - seconds) / whole);
        };
    }
}
