package org.ciga.physical.internal.scheduling;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;

/**
 * Keeps changes that end actions or holdings from happening in the middle of the game's own callbacks. Outside them a
 * change is made at once; inside, it waits for the next point at which nothing is being walked.
 */
public final class Deferred {
    private final Deque<Runnable> waiting = new ArrayDeque<>();

    /** Held throughout each of the game's calls, which also keeps out a {@code close} on another thread. */
    private final ReentrantLock inCall = new ReentrantLock();

    public void run(Runnable change) {
        enter();
        waiting.add(change);
        exit();
    }

    /** Does some work now, and keeps back the changes that it asks for. */
    public <T> T during(Supplier<T> work) {
        enter();
        try {
            return work.get();
        } finally {
            exit();
        }
    }

    /** Whether this thread is inside one of the game's calls. */
    public boolean isBusy() {
        return inCall.isHeldByCurrentThread();
    }

    public void enter() {
        inCall.lock();
    }

    /** Returns whether any change was waiting. */
    public boolean flush() {
        boolean any = !waiting.isEmpty();
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
        return any;
    }

    public void exit() {
        try {
            if (inCall.getHoldCount() == 1) {
                flushDespiteExceptions();
            }
        } finally {
            inCall.unlock();
        }
    }

    private void flushDespiteExceptions() {
        try {
            flush();
        } finally {
            if (!waiting.isEmpty()) {
                flushDespiteExceptions();
            }
        }
    }
}
