package org.ciga.benchmarks.crowd.ciga;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.crowd.trial.Proof;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;

/** A game that gives CIGA a budget, runs at sixty frames a second and, like a real one, never waits for its minds. */
public final class PacedGame implements AutoCloseable {
    private static final long FRAME_NANOS = TimeUnit.SECONDS.toNanos(1) / Scene.TICKS_PER_SECOND;

    private static final Column P50 = new Column("update_p50_ms", "p50 ms");
    private static final Column P99 = new Column("update_p99_ms", "p99 ms");
    private static final Column MAX = new Column("update_max_ms", "max ms");
    private static final Column CPU_P99 = new Column("update_cpu_p99_ms", "p99 CPU ms");
    private static final Column TELLING = new Column("before_update_p50_ms", "before it, ms");
    private static final Column USUAL_AGE = new Column("oldest_view_p50_ticks", "oldest view: p50 ticks");
    private static final Column WORST_AGE = new Column("oldest_view_max_ticks", "max ticks");
    private static final Column FRAMES = new Column("frames", "frames");

    private final CrowdGame game;
    private final Minds minds;
    private final Staleness staleness;

    private static final class Frames {
        final Samples telling = new Samples();
        final Samples wall = new Samples();
        final Samples cpu = new Samples();
        final Samples oldestView = new Samples();
    }

    public PacedGame(Crowd crowd, Usage usage, Duration budget) {
        game = new CrowdGame(crowd, usage, builder -> builder.frameBudget(budget));
        minds = new Minds(game, usage);
        staleness = new Staleness(game, minds);
    }

    /** Proves the views, plays for so long to warm up and then to measure, and proves them again. */
    public void run(long warmUpNanos, long measuredNanos, Table.Row row) {
        proveAtRest();
        // Starting has left much young garbage, and survivors that a running game would long since have promoted.
        System.gc();
        play(warmUpNanos);
        Frames frames = play(measuredNanos);
        proveAtRest();
        row.put(P50, frames.wall.median())
                .put(P99, frames.wall.percentile(99))
                .put(MAX, frames.wall.max())
                .put(CPU_P99, frames.cpu.percentile(99))
                .put(TELLING, frames.telling.median())
                .put(USUAL_AGE, frames.oldestView.median())
                .put(WORST_AGE, frames.oldestView.max())
                .put(FRAMES, frames.wall.count());
    }

    private Frames play(long nanos) {
        Frames frames = new Frames();
        long start = System.nanoTime();
        do {
            playFrame(frames);
        } while (System.nanoTime() - start < nanos);
        return frames;
    }

    private void playFrame(Frames frames) {
        long start = System.nanoTime();
        frames.oldestView.add((double) staleness.oldestView());
        game.crowd.step();
        long beforeTelling = System.nanoTime();
        game.tell();
        long cpuBefore = Meters.threadCpuNanos();
        long before = System.nanoTime();
        game.advance();
        frames.wall.add((System.nanoTime() - before) / 1e6);
        frames.cpu.add((Meters.threadCpuNanos() - cpuBefore) / 1e6);
        frames.telling.add((before - beforeTelling) / 1e6);
        staleness.recordWorld();
        while (System.nanoTime() - start < FRAME_NANOS) {
            LockSupport.parkNanos(FRAME_NANOS - (System.nanoTime() - start));
        }
    }

    /** The world stands still until every body has had its turn twice, since the first may come before all is read. */
    private void proveAtRest() {
        game.crowd.rest();
        Counters before = game.ciga.counters();
        Patience.await("every body to have its turn", () -> {
            game.update();
            minds.awaitFrames();
            return game.ciga.counters().since(before).get(Counter.BODIES_SENSED) >= 2L * minds.bodies.size();
        });
        staleness.recordWorld();
        Proof.ofPlainSight(game.crowd).check(minds::percepts);
    }

    @Override
    public void close() {
        game.close();
        minds.close();
    }
}
