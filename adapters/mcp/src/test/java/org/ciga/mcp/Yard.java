package org.ciga.mcp;

import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.UnaryOperator;
import org.ciga.ontology.Image;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.sensing.Sensors;
import org.ciga.protocol.Cause;

/** A game on a thread of its own, with the robots ann and bob. */
final class Yard implements AutoCloseable {
    private static final Schema SCHEMA = Ontologies.load(Yard.class.getResource("/yard.ttl"));

    record Robot(double x) {}

    static final class Crate {
        final double x;
        double mass;
        String label = "";

        Crate(double x, double mass) {
            this.x = x;
            this.mass = mass;
        }
    }

    final Robot ann = new Robot(0);
    final Robot bob = new Robot(2);
    final Crate near = new Crate(3, 5);
    final Crate far = new Crate(9, 50);
    final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    final PhysicalInterface ciga;
    private final BlockingQueue<Runnable> chores = new LinkedBlockingQueue<>();
    private final Thread thread;
    private volatile boolean isOver;

    Yard(boolean isLockStep) {
        this(builder -> isLockStep ? builder.clock(Clock.lockStep("ann")) : builder);
    }

    Yard(UnaryOperator<PhysicalBuilder> options) {
        PhysicalBuilder builder = PhysicalInterface.builder(SCHEMA)
                .bridge(
                        Robot.class,
                        "Robot",
                        b -> b.position((robot, out) -> out.set(robot.x, 0, 0))
                                .sensors(Sensors.sight(500), Sensors.hearing(20)))
                .bridge(
                        Crate.class,
                        "Crate",
                        b -> b.position((crate, out) -> out.set(crate.x, 0, 0))
                                .number("mass", crate -> crate.mass)
                                .text("label", crate -> crate.label))
                .action("Lift", call -> seconds -> Step.fail("out-of-reach", "the crate is too far away"))
                .action("Work", this::work)
                .action("Say", call -> Actions.lasting(0.2))
                .action("Grüßen", call -> Actions.instant(() -> call.report("Creaked", Map.of())))
                .action("look", call -> Actions.instant(this::doChores))
                .query(
                        "Photograph",
                        call -> Answer.of(Map.of(
                                "picture",
                                Image.ofRgb(2, 1, new int[] {0xFF0000, 0xFF}),
                                "details",
                                List.of(Image.ofRgb(1, 1, new int[] {0xFF00})))))
                .allowPartial()
                .listen(0);
        ciga = options.apply(builder).build();
        ciga.add(ann, "ann");
        ciga.add(bob, "bob");
        ciga.add(far, "far");
        ciga.add(near, "near");
        ciga.embodiment(bob)
                .onMessage(message ->
                        log.add(message.intent() + " " + message.intent().fields()));
        thread = new Thread(() -> {
            while (!isOver) {
                ciga.update(0.1);
            }
            ciga.close();
        });
        thread.start();
    }

    private Action work(ActionCall call) {
        return Actions.lasting(call.has("seconds") ? call.number("seconds") : Double.MAX_VALUE)
                .alongside(new Action() {
                    @Override
                    public Step body(double seconds) {
                        log.add("working");
                        return Step.done();
                    }

                    @Override
                    public void onAborted(Cause cause) {
                        log.add(cause.code());
                    }
                });
    }

    /** Has the game do something as ann next does the action {@code look}. */
    void then(Runnable chore) {
        chores.add(chore);
    }

    private void doChores() {
        for (Runnable chore = chores.poll(); chore != null; chore = chores.poll()) {
            chore.run();
        }
    }

    @Override
    public void close() throws InterruptedException {
        isOver = true;
        ciga.beginClosing();
        thread.join();
    }
}
