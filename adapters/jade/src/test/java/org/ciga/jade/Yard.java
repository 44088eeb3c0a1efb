package org.ciga.jade;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Cause;

/** A game along the x axis. A wall stops feet and voices, though not shouts or sight. */
final class Yard {
    static final Schema SCHEMA = Ontologies.load(Yard.class.getResource("/yard.ttl"));
    static final double WALL = 10;

    final List<Cause> aborts = new CopyOnWriteArrayList<>();
    final List<Person> spawned = new CopyOnWriteArrayList<>();
    PhysicalInterface ciga;

    static final class Person {
        volatile double x;

        Person(double x) {
            this.x = x;
        }
    }

    record Apple(double x) {}

    record Rang(Apple bell, long stroke) {}

    PhysicalBuilder describe() {
        return PhysicalInterface.builder(SCHEMA)
                .bridge(Apple.class, "Apple", b -> b.position((apple, out) -> out.set(apple.x, 0, 0)))
                .bridge(
                        Person.class,
                        "Person",
                        b -> b.position((person, out) -> out.set(person.x, 0, 0))
                                .sensors(
                                        Sensors.sight(50),
                                        Sensors.hearing(50)
                                                .threshold(20)
                                                .walls(sound ->
                                                        (sound.sourcePosition().x() < WALL)
                                                                        == (sound.observerPosition()
                                                                                        .x()
                                                                                < WALL)
                                                                ? 0
                                                                : 50)))
                .event(Rang.class, "Rang", e -> e.source(Rang::bell).integer("stroke", Rang::stroke))
                .spawning(
                        "Person",
                        wish -> spawn(
                                wish.has("position") ? wish.vector("position").x() : 0),
                        spawned::remove)
                .query("PaceOut", call -> paceOut(call.asker(Person.class)))
                .action("Walk", this::walk)
                .action(
                        "Pick",
                        call -> Actions.instant(
                                () -> ciga.remove(call.entity("target").handle())))
                .action("Toll", Yard::toll)
                .action("Say", call -> Actions.lasting(0.5))
                .action("Shout", call -> Actions.lasting(0.5));
    }

    /** Reports two strokes a tick, up to the sixth, with which it ends. */
    private static Action toll(ActionCall call) {
        long[] strokes = {0};
        return seconds -> {
            call.report("Rang", Map.of("stroke", ++strokes[0]));
            call.report("Rang", Map.of("stroke", ++strokes[0]));
            return strokes[0] == 6 ? Step.done() : Step.running();
        };
    }

    private static Answer paceOut(Person asker) {
        return asker.x < WALL
                ? Answer.of(Map.of("toWall", WALL - asker.x))
                : Answer.decline("outside", "the wall is behind you");
    }

    private Person spawn(double x) {
        Person person = new Person(x);
        spawned.add(person);
        return person;
    }

    /** At a metre a second. */
    private Action walk(ActionCall call) {
        Person walker = call.actor(Person.class);
        Vec3 goal = call.vector("destination");
        return new Action() {
            @Override
            public Step body(double seconds) {
                double left = goal.x() - walker.x;
                double next = Math.abs(left) <= seconds ? goal.x() : walker.x + Math.signum(left) * seconds;
                if ((next < WALL) != (walker.x < WALL)) {
                    return Step.fail("blocked", "the wall is in the way");
                }
                walker.x = next;
                return next == goal.x() ? Step.done() : Step.running();
            }

            @Override
            public void onAborted(Cause cause) {
                aborts.add(cause);
            }
        };
    }
}
