package org.ciga.physical.internal.governing;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.ciga.physical.internal.world.Locator;
import org.jspecify.annotations.Nullable;

/**
 * Shares the time that an update may take among its stages. Reading and sending come after the bodies have sensed and
 * cannot be cut short, so their time is foreseen from the last ticks, as a multiple of the time spent sensing.
 */
final class FrameBudget {
    /** The share of the budget that is aimed at. The rest is for ticks that turn out dearer than foreseen. */
    private static final double AIM = 0.9;

    private static final double LARGEST_RISE = 1.5;
    private static final double DECAY = 0.03;

    private final long nanos;
    private long deadline;
    private long sensingStart;
    private long sensingNanos;
    private double finishingPerSensing = 1;

    /** A null budget puts nothing off. */
    FrameBudget(@Nullable Duration budget) {
        nanos = budget == null ? Locator.NO_LIMIT : (long) (AIM * (double) TimeUnit.NANOSECONDS.convert(budget));
    }

    void startTick(long now) {
        deadline = now + nanos;
    }

    /** How long reading positions may take. It gets less while bodies wait, since those are what minds notice. */
    long nanosToLocate(long now, boolean bodiesWait) {
        return nanos == Locator.NO_LIMIT ? nanos : (deadline - now) / 4 * (bodiesWait ? 1 : 3);
    }

    void startSensing(long now) {
        sensingStart = now;
    }

    boolean allowsMoreSensing() {
        if (nanos == Locator.NO_LIMIT) {
            return true;
        }
        long now = System.nanoTime();
        return (double) (deadline - now) > finishingPerSensing * (double) (now - sensingStart);
    }

    void endSensing(long now) {
        sensingNanos = Math.max(1, now - sensingStart);
    }

    /** The forecast rises at once and falls slowly, so that it errs toward ending early. */
    void endTick(long now) {
        double measured = (double) (now - sensingStart - sensingNanos) / (double) sensingNanos;
        finishingPerSensing = measured > finishingPerSensing
                ? Math.min(measured, LARGEST_RISE * finishingPerSensing + DECAY)
                : finishingPerSensing + DECAY * (measured - finishingPerSensing);
    }
}
