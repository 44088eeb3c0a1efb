package org.ciga.physical.internal.scheduling;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.ciga.physical.internal.world.Timeline;

/**
 * When one link is next told the time: at the interval of game time that it asked for. A game that ticks as fast as it
 * can would bury percepts under those, so past a burst they are also spaced in real time.
 */
public final class TimeUpdates {
    private static final long SPACING_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long BURST_NANOS = 256 * SPACING_NANOS;

    private volatile double interval;
    private double nextInGame;
    private final LongSupplier clock;
    private long spentUntil;

    public TimeUpdates(LongSupplier clock) {
        this.clock = clock;
        spentUntil = clock.getAsLong() - BURST_NANOS;
    }

    public void setInterval(double seconds) {
        interval = seconds;
    }

    public boolean takeIfDue(Timeline timeline) {
        if (!timeline.hasReached(nextInGame)) {
            return false;
        }
        long now = clock.getAsLong();
        long saved = Math.min(now - spentUntil, BURST_NANOS);
        if (saved < SPACING_NANOS) {
            return false;
        }
        spentUntil = now - saved + SPACING_NANOS;
        nextInGame = timeline.seconds() + interval;
        return true;
    }
}
