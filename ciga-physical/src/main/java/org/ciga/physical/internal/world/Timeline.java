package org.ciga.physical.internal.world;

import org.ciga.protocol.GameTime;
import org.ciga.transport.internal.message.Moments;

/** The game's clock. The game thread moves it, and links read it. */
public final class Timeline {

    private static final double NANOS_PER_SECOND = 1e9;

    private double sum;
    private volatile long tick;
    private volatile double seconds;
    private volatile boolean paused;

    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer.
    public void advance(double length) {
        tick++;
        sum += length;
        // So that three ticks of 0.1 s read 0.3, and not 0.30000000000000004.
        seconds = Math.rint(sum * NANOS_PER_SECOND) / NANOS_PER_SECOND;
    }

    public long tick() {
        return tick;
    }

    public double seconds() {
        return seconds;
    }

    public boolean hasReached(double moment) {
        return Moments.isDue(moment, seconds);
    }

    public boolean isPaused() {
        return paused;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public GameTime now() {
        return new GameTime(tick, seconds, paused);
    }
}
