package org.ciga.bml;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Fault;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.testing.Playtest;

/** A game with a guide and a visitor, whose realizers write down what they are told. */
final class Hall implements AutoCloseable {
    static final Schema SCHEMA = Ontologies.load(Hall.class.getResource("/hall.ttl"));

    static final class Person {
        Vec3 place;
        String caption = "";
        double armHeight;

        Person(double x) {
            place = new Vec3(x, 0, 0);
        }
    }

    final Person guide = new Person(0);
    final Person visitor = new Person(3);
    final Bml bml = new Bml();
    final List<String> log = new ArrayList<>();
    final List<Fault> faults = new ArrayList<>();
    final List<ActionPercept> feedback = new ArrayList<>();
    final Playtest test;
    double wall = Double.POSITIVE_INFINITY;
    private Body mind;

    Hall() {
        Stream.of(BehaviourType.values())
                .filter(type -> type != BehaviourType.WAIT && type != BehaviourType.POSTURE)
                .forEach(type -> bml.realize(type, this::logging));
        bml.realize(BehaviourType.LOCOMOTION, Realizer.walking(this::stride, 2, 1));
        test = Playtest.builder(describe(bml)).onFault(faults::add).start();
        test.game().add(guide, "guide");
        test.game().add(visitor, "visitor");
    }

    static PhysicalBuilder describe(Bml bml) {
        return PhysicalInterface.builder(SCHEMA)
                .install(bml)
                .action("Dance", call -> Actions.lasting(1))
                .bridge(
                        Person.class,
                        "Person",
                        b -> b.position((person, out) -> out.set(person.place.x(), person.place.y(), person.place.z()))
                                .sensors(Sensors.sight(20), Sensors.hearing(20)));
    }

    private Step stride(Entity body, Vec3 point, double seconds) {
        Person person = body.handle(Person.class);
        Vec3 way = point.minus(person.place);
        Vec3 next = person.place.plus(way.normalized().times(Math.min(way.length(), 2 * seconds)));
        person.place = next.x() < wall ? next : person.place;
        return Step.running();
    }

    private Action logging(Cue cue) {
        String id = cue.behaviour().id();
        log.add(id + " starts");
        return new Action() {
            @Override
            public Step body(double seconds) {
                return Step.running();
            }

            @Override
            public void onAborted(Cause cause) {
                log.add(id + " " + cause.code());
            }

            @Override
            public void onEnded() {
                log.add(id + " ends");
            }
        };
    }

    Body mind() {
        if (mind == null) {
            mind = test.minds().embody("guide");
            test.drive(mind, percepts -> feedback.addAll(percepts.actions()));
            test.step();
        }
        return mind;
    }

    static Instruction instruction(String markup) {
        return Instruction.of("PerformBml").with("markup", markup);
    }

    ActionHandle send(String id, String composition, String behaviours) {
        return mind().act(
                        instruction("<bml id='" + id + "' composition='" + composition + "'>" + behaviours + "</bml>"));
    }

    ActionPercept perform(String behaviours) {
        return test.finish(send("b", "MERGE", behaviours));
    }

    List<Term> reports(String type) {
        return feedback.stream()
                .flatMap(each -> each.reports().stream())
                .filter(report -> report.isA(type))
                .toList();
    }

    List<String> warnings() {
        return reports("WarningFeedback").stream()
                .map(warning -> warning.text("behaviourId") + " " + warning.text("warningType"))
                .toList();
    }

    /** The game's time at which a block, or a behaviour, was reported to reach a sync point. */
    double reached(String id, String syncPoint) {
        return Stream.concat(
                        reports("BlockProgress").stream()
                                .filter(each -> each.text("blockId").equals(id)),
                        reports("SyncPointProgress").stream()
                                .filter(each -> each.text("behaviourId").equals(id)))
                .filter(each -> each.text("syncId").equals(syncPoint))
                .findFirst()
                .orElseThrow()
                .number("globalTime");
    }

    List<Object> predicted(String behaviour) {
        return reports("BehaviourPrediction").stream()
                .filter(each -> each.text("behaviourId").equals(behaviour))
                .findFirst()
                .orElseThrow()
                .list("blockTimes");
    }

    @Override
    public void close() {
        test.close();
    }
}
