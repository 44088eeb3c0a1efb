package org.ciga.cognitive;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/**
 * The threads on which minds are called. A task never waits behind a slow one, yet a thousand quick tasks do not start
 * a thousand threads: each worker calls for at most one more before it runs a task, and only one call is out at a time.
 * Idle threads end by themselves.
 */
final class CallbackThreads implements Executor {
    private static final int IDLE_SECONDS = 1;

    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean calling = new AtomicBoolean();
    private final Executor pool;

    CallbackThreads(Consumer<Throwable> onException) {
        pool = new ThreadPoolExecutor(
                0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), task -> {
                    Thread thread = new MindThread(task, onException);
                    thread.setDaemon(true);
                    return thread;
                });
    }

    private static final class MindThread extends Thread {
        private final Consumer<Throwable> onException;

        MindThread(Runnable task, Consumer<Throwable> onException) {
            super(task, "ciga-mind");
            this.onException = onException;
        }
    }

    /** Tells the link on whose thread a mind's code has just thrown. */
    static void report(Throwable thrown) {
        try {
            ((MindThread) Thread.currentThread()).onException.accept(thrown);
        } catch (Throwable again) {
            LoggerFactory.getLogger("org.ciga.cognitive").error("The listener for exceptions threw", again);
        }
    }

    @Override
    public void execute(Runnable task) {
        tasks.add(task);
        callWorker();
    }

    private void callWorker() {
        if (!tasks.isEmpty() && calling.compareAndSet(false, true)) {
            pool.execute(this::work);
        }
    }

    private void work() {
        calling.set(false);
        for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
            callWorker();
            task.run();
            // A mind may leave its thread interrupted, which must not reach the next body.
            Thread.interrupted();
        }
    }
}
