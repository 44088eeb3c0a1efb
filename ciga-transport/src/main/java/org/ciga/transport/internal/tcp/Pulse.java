package org.ciga.transport.internal.tcp;

import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * The beat by which a link sends heartbeats and measures the other end's silence. It counts beats, and not time, so a
 * process that was itself stopped does not take that for the other's silence. Confined to the link's thread.
 */
final class Pulse {
    /** An end that has been silent for more beats than this is taken for dead. */
    static final int SILENT_BEATS = 5;

    private final Future<?> timer;
    private int silentBeats;

    Pulse(EventLoop thread, Duration interval, Runnable beat) {
        long nanos = TimeUnit.NANOSECONDS.convert(interval);
        timer = thread.scheduleWithFixedDelay(beat, nanos, nanos, TimeUnit.NANOSECONDS);
    }

    void heard() {
        silentBeats = 0;
    }

    /** Call it once in each beat in which the other end could have been heard. */
    boolean hasBeenSilentTooLong() {
        return ++silentBeats > SILENT_BEATS;
    }

    void stop() {
        timer.cancel(false);
    }
}
