package org.ciga.transport.internal.tcp;

import io.netty.util.concurrent.Ticker;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** When a mind next tries to reach its game, and when it gives up. Confined to the link's thread. */
final class Retries {
    static final long GIVE_UP = -1;

    private static final long FIRST_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Ticker clock;
    private long patience;
    private long since;
    private long delay;

    Retries(Ticker clock, Duration patience) {
        this.clock = clock;
        this.patience = TimeUnit.NANOSECONDS.convert(patience);
    }

    void goOnForAtLeast(Duration time) {
        patience = Math.max(patience, TimeUnit.NANOSECONDS.convert(time));
    }

    /** For when the game was last known to be there. */
    void startOver() {
        since = clock.nanoTime();
        delay = FIRST_NANOS;
    }

    /** The nanoseconds to wait before the next try. */
    long next() {
        long left = patience - (clock.nanoTime() - since);
        long wait = Math.min(delay, left);
        delay = Math.min(2 * delay, LONGEST_NANOS);
        return left > 0 ? wait : GIVE_UP;
    }
}
