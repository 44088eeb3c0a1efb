package org.ciga.transport.internal.recording;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.ciga.transport.internal.json.Opening;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.observing.Slice;
import org.ciga.transport.internal.observing.Watcher;
import org.jspecify.annotations.Nullable;

/**
 * Hands a game's slices to a thread that writes them. Its methods are for the game thread. When too much is unwritten, a
 * real-time game leaves a gap, and a lock-step one waits for as long as the disk takes anything at all.
 */
public final class Recorder implements Watcher {
    private static final long MOST_UNWRITTEN_BYTES = 8 << 20;
    private static final long URGENT_BYTES = MOST_UNWRITTEN_BYTES / 8;
    private static final long PATIENCE_SECONDS = 10;
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    /** With the next, bounds both the keyframes' share of a file and the work of a seek. */
    private static final long CHUNK_TO_KEY = 4;

    private static final long SMALLEST_CHUNK_BYTES = 32 << 10;

    /** Is told on the game thread. */
    public interface Trouble {
        /** A gap begins. */
        void fellBehind();

        /** A gap has ended, which began after this tick. */
        void caughtUp(long lastTickBefore);

        /** Nothing more will be written. */
        void stopped(String why);
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Job(Slice slice, byte @Nullable [] keyframe, boolean afterGap) {
        long bytes() {
            return 2L * Weight.ITEM + slice.changes().length + (keyframe == null ? 0 : keyframe.length);
        }
    }

    private final boolean lockStep;
    private final Trouble trouble;
    private final Thread thread;
    private final Queue<Job> unwritten = new ConcurrentLinkedQueue<>();
    private final AtomicLong unwrittenBytes = new AtomicLong();
    private volatile int keyBytes;
    private volatile @Nullable String failure;
    private volatile boolean inGap;
    private volatile boolean closing;
    private boolean stopped;
    private long chunkBytes;
    private long lastTick;

    /** Throws if the file cannot be made, or exists and is no recording. */
    public Recorder(Path file, Opening opening, Trouble trouble) throws IOException {
        lockStep = opening.lockStep();
        this.trouble = trouble;
        OutputStream out = Destination.open(file);
        thread = new Thread(() -> write(out, opening), "ciga-recorder");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public boolean wantsKeyframe() {
        return inGap
                ? unwrittenBytes.get() <= MOST_UNWRITTEN_BYTES / 2
                : chunkBytes >= Math.max(SMALLEST_CHUNK_BYTES, CHUNK_TO_KEY * keyBytes);
    }

    @Override
    public boolean wantsEveryTick() {
        return true;
    }

    @Override
    public void accept(Slice slice) {
        byte[] keyframe = wantsKeyframe() ? slice.keyframe() : null;
        if (hasFailed() || (inGap && keyframe == null)) {
            return;
        }
        if (!hasRoom() && !(lockStep && await(this::hasRoom))) {
            inGap = true;
            trouble.fellBehind();
            return;
        }
        Job job = new Job(slice, keyframe, inGap);
        unwritten.add(job);
        if (unwrittenBytes.addAndGet(job.bytes()) >= URGENT_BYTES) {
            LockSupport.unpark(thread);
        }
        chunkBytes = keyframe == null ? chunkBytes + Take.HEAD_BYTES + slice.changes().length : 0;
        if (inGap) {
            inGap = false;
            trouble.caughtUp(lastTick);
        }
        lastTick = slice.tick();
    }

    private boolean hasRoom() {
        return unwrittenBytes.get() < MOST_UNWRITTEN_BYTES || failure != null;
    }

    private boolean hasFailed() {
        String why = failure;
        if (why != null && !stopped) {
            stopped = true;
            unwritten.clear();
            trouble.stopped(why);
        }
        return stopped;
    }

    /** False if the disk has taken nothing for too long. An interrupt is kept, so that Ctrl-C loses no tick. */
    private boolean await(BooleanSupplier condition) {
        boolean interrupted = false;
        long left = unwrittenBytes.get();
        long since = System.nanoTime();
        while (!condition.getAsBoolean() && System.nanoTime() - since < TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS)) {
            interrupted |= Thread.interrupted();
            LockSupport.unpark(thread);
            LockSupport.parkNanos(WAIT_NANOS);
            if (left != unwrittenBytes.get()) {
                left = unwrittenBytes.get();
                since = System.nanoTime();
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return condition.getAsBoolean();
    }

    /** Returns when all is written. */
    @Override
    public void close() {
        closing = true;
        if (!stopped && !await(() -> !thread.isAlive())) {
            failure = "the disk has taken nothing for " + PATIENCE_SECONDS + " s";
            thread.interrupt();
        }
        hasFailed();
    }

    /** The thread wakes by its own clock, so that a small slice costs the game no call to the system. */
    private void write(OutputStream file, Opening opening) {
        try (BlockWriter out = new BlockWriter(file)) {
            Scribe scribe = new Scribe(out, opening);
            for (boolean last = false; !last; ) {
                last = closing;
                for (int left = unwritten.size(); left > 0; left--) {
                    write(unwritten.remove(), scribe);
                }
                scribe.flush();
                if (!closing) {
                    LockSupport.parkNanos(FLUSH_NANOS);
                }
            }
            if (!inGap) {
                scribe.end();
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            if (failure == null) {
                failure = e instanceof IOException refused ? Destination.inWords(refused) : e.toString();
            }
        }
    }

    private void write(Job job, Scribe scribe) throws IOException {
        if (!job.afterGap) {
            scribe.write(job.slice);
        }
        byte[] keyframe = job.keyframe;
        if (keyframe != null) {
            keyBytes =
                    job.afterGap ? scribe.writeKeyAfterGap(job.slice, keyframe) : scribe.writeKey(job.slice, keyframe);
        }
        unwrittenBytes.addAndGet(-job.bytes());
    }
}
