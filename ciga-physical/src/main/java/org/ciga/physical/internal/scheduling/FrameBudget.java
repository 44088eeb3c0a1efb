package org.ciga.physical.internal.scheduling;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.ciga.physical.internal.world.Locator;
import org.jspecify.annotations.Nullable;

/**
 * Shares the time that an update may take among its stages. Reading and writing come after the bodies have sensed and
 * cannot be cut short, so their time is foreseen from the last ticks, as a multiple of the time spent sensing.
 */
public final class FrameBudget {
    /** The share of the budget that is aimed at. The rest is for waking the links' thread, and for the unforeseen. */
    private static final double AIM = 0.85;

    // Steps of these sizes settle where the forecast is too low in one tick of ten.
    private static final double RISE = 1.09;
    private static final double FALL = 0.99;

    /** On a machine so busy that the thread is often stopped, sensing still gets a fifth of the time. */
    private static final double MOST_FINISHING = 4;

    private static final double LEAST_FINISHING = 0.01;

    private final long nanos;
    private long deadline;
    private long sensingStart;
    private long sensingNanos;
    private double finishingPerSensing = 1;

    /** A null budget puts nothing off. */
    public FrameBudget(@Nullable Duration budget) {
        nanos = budget == null ? Locator.NO_LIMIT : (long) (AIM * (double) TimeUnit.NANOSECONDS.convert(budget));
    }

    public void startTick(long now) {
        deadline = now + nanos;
    }

    /** How long reading positions may take. It gets less while bodies wait, since those are what minds notice. */
    public long nanosToLocate(long now, boolean bodiesWait) {
        return nanos == Locator.NO_LIMIT ? nanos : (deadline - now) / 4 * (bodiesWait ? 1 : 3);
    }

    public void startSensing(long now) {
        sensingStart = now;
    }

    public boolean allowsMoreSensing() {
        if (nanos == Locator.NO_LIMIT) {
            return true;
        }
        long now = System.nanoTime();
        return (double) (deadline - now) > finishingPerSensing * (double) (now - sensingStart);
    }

    public void endSensing(long now) {
        sensingNanos = Math.max(1, now - sensingStart);
    }

    /** The forecast moves by small steps, so that one pause of the thread does not starve the next ticks. */
    public void endWriting(long now) {
        boolean tooLow = (double) (now - sensingStart - sensingNanos) > finishingPerSensing * (double) sensingNanos;
        double next = finishingPerSensing * (tooLow ? RISE : FALL);
        finishingPerSensing = Math.max(LEAST_FINISHING, Math.min(MOST_FINISHING, next));
    }
}
