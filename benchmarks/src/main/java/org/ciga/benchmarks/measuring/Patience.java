package org.ciga.benchmarks.measuring;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for other threads, but not for ever. */
public final class Patience {
    private static final long LIMIT_SECONDS = 60;
    private static final long STAYING_NANOS = 3_000_000;
    private static final long LONGEST_PAUSE_NANOS = 2_000_000;

    private Patience() {}

    /**
     * Stays on its core for a moment, as the thread of a game does and as that of a baseline with no minds always does. After
     * that it sleeps between looks, ever longer, so that the threads being waited for have the cores to themselves.
     */
    @SuppressWarnings("ThreadPriorityCheck") // Yielding lets a thread that was woken on this core run at once.
    public static void await(String what, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            long waited = System.nanoTime() - start;
            if (waited > TimeUnit.SECONDS.toNanos(LIMIT_SECONDS)) {
                throw new BenchmarkFailure("waited " + LIMIT_SECONDS + " s in vain for " + what);
            }
            if (waited < STAYING_NANOS) {
                Thread.yield();
            } else {
                LockSupport.parkNanos(Math.min(LONGEST_PAUSE_NANOS, waited / 4));
            }
        }
    }
}
