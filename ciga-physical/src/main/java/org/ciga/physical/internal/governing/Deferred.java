package org.ciga.physical.internal.governing;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps changes that end actions or holdings from happening in the middle of the game's own callbacks. Outside them a
 * change is made at once; inside, it waits for the next point at which nothing is being walked.
 */
public final class Deferred {
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean busy;

    public void run(Runnable change) {
        waiting.add(change);
        if (!busy) {
            enter();
            exit();
        }
    }

    public boolean isBusy() {
        return busy;
    }

    public void enter() {
        busy = true;
    }

    public void flush() {
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    /** Makes every waiting change, even if one of them throws. */
    public void exit() {
        try {
            flush();
        } finally {
            if (!waiting.isEmpty()) {
                exit();
            }
            busy = false;
        }
    }
}
