package org.ciga.physical.internal.governing;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What links have asked of the game thread, in one order for all of them. Each link bounds its own share. */
final class Inbox {
    private final Queue<Runnable> commands = new ConcurrentLinkedQueue<>();
    private final AtomicInteger count = new AtomicInteger();
    private volatile @Nullable Thread waiter;

    void add(Runnable command) {
        commands.add(command);
        count.incrementAndGet();
        wake();
    }

    /** Runs only what is there now, so that a flood cannot hold the frame. */
    void drain(Deferred deferred) {
        for (int left = count.get(); left > 0; left--) {
            count.decrementAndGet();
            commands.remove().run();
            deferred.flush();
        }
    }

    /** Waits until there is a command, {@code stop} holds after a {@link #wake}, or the time is up. */
    void await(long nanos, BooleanSupplier stop) {
        waiter = Thread.currentThread();
        if (count.get() == 0 && !stop.getAsBoolean()) {
            LockSupport.parkNanos(nanos);
        }
        waiter = null;
    }

    int size() {
        return count.get();
    }

    void wake() {
        LockSupport.unpark(waiter);
    }
}
