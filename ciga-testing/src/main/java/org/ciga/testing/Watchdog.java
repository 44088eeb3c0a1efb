package org.ciga.testing;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.ciga.cognitive.Layer;

/** Interrupts a test whose thread waits on the minds' side for a world that only that thread can step. */
final class Watchdog {
    private static final long NOT_WAITING = -1;

    private final Thread test = Thread.currentThread();
    private final AtomicLong progress = new AtomicLong();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Duration patience;
    private final Failures failures;

    Watchdog(Duration patience, Failures failures) {
        this.patience = patience;
        this.failures = failures;
        Thread thread = new Thread(this::watch, "playtest-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    void noteProgress() {
        progress.incrementAndGet();
    }

    void close() {
        closed.countDown();
    }

    private void watch() {
        long waitingSince = NOT_WAITING;
        try {
            while (test.isAlive() && !closed.await(TimeUnit.NANOSECONDS.convert(patience), TimeUnit.NANOSECONDS)) {
                StackTraceElement[] stack = test.getStackTrace();
                long now = waitsForTheWorld(stack) ? progress.get() : NOT_WAITING;
                if (now != NOT_WAITING && now == waitingSince) {
                    fail(stack);
                }
                waitingSince = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static boolean waitsForTheWorld(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .map(StackTraceElement::getClassName)
                .filter(name -> !name.startsWith("java.") && !name.startsWith("jdk."))
                .findFirst()
                .filter(name -> name.startsWith(Layer.class.getPackageName() + "."))
                .isPresent();
    }

    private void fail(StackTraceElement[] stack) {
        Throwable place = new Throwable("the test waited here");
        place.setStackTrace(stack);
        failures.add("the test waited for the world, which goes on only in step(), stepUntil() and finish()", place);
        test.interrupt();
    }
}
