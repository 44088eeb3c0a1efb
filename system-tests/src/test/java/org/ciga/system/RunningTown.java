package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Fault;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;

/** A game with any clock and one link, which the test's thread updates for as long as it waits for something. */
final class RunningTown implements AutoCloseable {
    final PhysicalInterface game;
    final CognitiveInterface minds;
    final List<Fault> faults = new ArrayList<>();

    /** Adds a person for each id, a metre apart. */
    RunningTown(Link link, PhysicalBuilder builder, String... people) {
        game = builder.onFault(faults::add).listen(0).build();
        for (int i = 0; i < people.length; i++) {
            game.add(new Town.Person(i, 0), people[i]);
        }
        minds = link.connect(game);
    }

    @SuppressWarnings("ThreadPriorityCheck") // Only a hint that speeds up a loop; no result depends on it.
    static void giveWay() {
        Thread.yield();
    }

    Town.Person person(String id) {
        return game.entityWithId(id).orElseThrow().handle(Town.Person.class);
    }

    void run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            game.update(Rig.TICK);
        }
    }

    void runUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            run(1);
            giveWay();
        }
    }

    <T> T runUntil(CompletionStage<T> stage) {
        CompletableFuture<T> future = stage.toCompletableFuture();
        runUntil(future::isDone);
        return future.join();
    }

    /** Takes a body, and runs until it has sensed. */
    Body embody(String id) {
        Body body = minds.embody(id);
        runUntil(() -> !body.view().isEmpty());
        return body;
    }

    ActionHandle start(Body body, Instruction instruction) {
        ActionHandle handle = body.act(instruction);
        runUntil(() -> handle.feedback().status() != ActionStatus.SCHEDULED);
        return handle;
    }

    @Override
    public void close() {
        minds.close();
        game.close();
    }
}
