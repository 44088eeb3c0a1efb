package org.ciga.benchmarks.crowd.trial;

import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.reporting.Report;

/** One way of telling a crowd's minds what their bodies perceive. Each has a crowd of its own. */
public interface Variant extends AutoCloseable {
    /** The game thread's work for one tick, after the crowd has moved. This alone is timed on that thread. */
    void sense();

    /** Waits until other threads have done all that follows from the tick. */
    default void awaitMinds() {}

    /** All that it has sent so far. */
    default long bytes() {
        return 0;
    }

    /**
     * Holds what the minds have been told to brute force.
     *
     * @return how many objects are in all their views
     * @throws BenchmarkFailure if the two differ
     */
    long prove();

    /** Whether it sends only changes, so that an error could build up, and its views must be proved again at the end. */
    default boolean sendsChanges() {
        return false;
    }

    /** Says that the warm-up is over. */
    default void startMeasuring() {}

    /** Adds what it alone can tell of the ticks since then. */
    default void addDetails(Report report, String key, String label) {}

    @Override
    default void close() {}
}
