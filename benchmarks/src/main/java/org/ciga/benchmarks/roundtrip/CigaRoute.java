package org.ciga.benchmarks.roundtrip;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Vec3;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;

/** An instant action through CIGA, in a game whose thread does nothing but update. */
final class CigaRoute implements Route {
    private final Pawns pawns = new Pawns(1, Clock.realTime());
    private final Body body = pawns.link.embody(Pawns.id(0));
    private final ExecutorService gameThread = Executors.newSingleThreadExecutor(task -> new Thread(task, "game"));
    private CompletableFuture<Void> ticking = CompletableFuture.completedFuture(null);
    private volatile boolean awake;

    @Override
    public void wake() {
        awake = true;
        ticking = CompletableFuture.runAsync(this::tickFreely, gameThread);
    }

    private void tickFreely() {
        long last = System.nanoTime();
        while (awake) {
            long now = System.nanoTime();
            pawns.game.update((now - last) / 1e9);
            last = now;
        }
    }

    @Override
    public void jump(Vec3 destination) throws InterruptedException {
        ActionPercept outcome = Pawns.jump(body, destination).await();
        if (outcome.status() != ActionStatus.SUCCEEDED) {
            throw new BenchmarkFailure("a jump ended as " + outcome);
        }
    }

    @Override
    public Vec3 position() {
        // As a mind does, so that statuses do not pile up unread.
        return body.poll().view().self().position();
    }

    @Override
    public void rest() {
        awake = false;
        ticking.join();
    }

    @Override
    public void close() {
        rest();
        gameThread.shutdown();
        pawns.close();
    }
}
