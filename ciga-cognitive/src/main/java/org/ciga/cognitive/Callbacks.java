package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs one owner's callbacks one at a time on shared threads, a round at a time. Guarded by the owner's monitor. */
final class Callbacks {
    private final Object lock;
    private final Executor threads;
    private final Source source;
    private final List<Runnable> tasks = new ArrayList<>();
    private boolean busy;
    private @Nullable Thread runner;

    /** Callbacks that are made only when a round starts, so that they merge while the last round runs. */
    interface Source {
        boolean hasCallbacks();

        void takeCallbacks(List<Runnable> calls);

        /** Called when there is nothing more to run. */
        default void idle() {}
    }

    Callbacks(Object lock, Executor threads, Source source) {
        this.lock = lock;
        this.threads = threads;
        this.source = source;
    }

    /** Adds a call for the next round, after the source's. */
    void add(Runnable task) {
        tasks.add(task);
    }

    void schedule() {
        if (!busy && (!tasks.isEmpty() || source.hasCallbacks())) {
            busy = true;
            threads.execute(this::runRound);
        }
    }

    boolean isBusy() {
        return busy;
    }

    boolean isRunningOnThisThread() {
        return runner == Thread.currentThread();
    }

    private void runRound() {
        List<Runnable> calls = new ArrayList<>();
        synchronized (lock) {
            runner = Thread.currentThread();
            source.takeCallbacks(calls);
            calls.addAll(tasks);
            tasks.clear();
        }
        calls.forEach(Listener::contain);
        synchronized (lock) {
            runner = null;
            busy = false;
            schedule();
            if (!busy) {
                source.idle();
            }
        }
    }
}
