package org.ciga.transport.internal.link;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A game's end of a link. Any thread may send; what is sent goes through one queue, in order, and is encoded and
 * written on the link's own thread. So sending never waits.
 */
public abstract class LinkToMind {
    private static final Logger LOG = LoggerFactory.getLogger(LinkToMind.class);

    /** With this many frames unsent, the game stops making more, and changes merge. */
    private static final int CONGESTED_FRAMES = 16;

    /** One more than can be unsent, so that a steady game allocates no buffers. */
    private static final int SPARE_BUFFERS = CONGESTED_FRAMES + 1;

    private final Executor thread;
    private final Runnable drain = this::drain;
    private final Deque<Object> queue = new ArrayDeque<>();
    private final Deque<ByteWriter> spare = new ArrayDeque<>();
    private int frames;
    private boolean woken;
    private boolean closing;

    protected LinkToMind(Executor thread) {
        this.thread = thread;
    }

    public final void send(ToMind notice) {
        enqueue(notice);
    }

    /** An empty buffer to write a frame into, and then to {@link #sendFrame send}. */
    public final synchronized ByteWriter newFrame() {
        return spare.isEmpty() ? new ByteWriter() : spare.pop();
    }

    public final void sendFrame(ByteWriter frame) {
        enqueue(frame);
    }

    public final synchronized int unsentFrames() {
        return frames;
    }

    /** Whether the mind has fallen behind in reading. */
    public final synchronized boolean isCongested() {
        return frames >= CONGESTED_FRAMES || !isWritable();
    }

    /** Sends what is queued, then closes. */
    public final synchronized void close() {
        if (!closing) {
            closing = true;
            wake();
            closeWithinDeadline();
        }
    }

    private synchronized void enqueue(Object item) {
        if (closing) {
            return;
        }
        if (queue.size() == Limits.QUEUED_MESSAGES) {
            LOG.warn("Closing the link to {}, which left {} messages unread", this, queue.size());
            queue.clear();
            close();
            return;
        }
        queue.add(item);
        frames += item instanceof ByteWriter ? 1 : 0;
        wake();
    }

    /** Has the link's thread write what it can. */
    protected final synchronized void wake() {
        if (!woken) {
            woken = true;
            try {
                thread.execute(drain);
            } catch (RejectedExecutionException e) {
                // The link's thread has ended, so there is no one left to write to.
                closing = true;
                queue.clear();
            }
        }
    }

    private void drain() {
        try {
            // Only what is there now, so that a busy game cannot keep this thread from flushing and reading.
            for (int left = startDraining(); left > 0; left--) {
                Object item = next();
                if (item == null) {
                    break;
                } else if (item instanceof ByteWriter frame) {
                    writeFrame(frame);
                    recycle(frame);
                } else {
                    write((ToMind) item);
                }
            }
            flush(isFinished());
        } catch (RuntimeException e) {
            LOG.error("Closing the link to {}, because a message could not be written", this, e);
            abandon();
            flush(true);
        }
    }

    private synchronized @Nullable Object next() {
        return isWritable() ? queue.poll() : null;
    }

    private synchronized int startDraining() {
        woken = false;
        return queue.size();
    }

    private synchronized void recycle(ByteWriter frame) {
        frames--;
        if (spare.size() < SPARE_BUFFERS && frame.array().length <= Limits.MESSAGE_BYTES) {
            frame.truncate(0);
            spare.push(frame);
        }
    }

    private synchronized boolean isFinished() {
        return closing && queue.isEmpty();
    }

    /** Drops what is queued, and all that is sent from now on. */
    protected final synchronized void abandon() {
        closing = true;
        queue.clear();
    }

    /** Stops or resumes taking the mind's messages, while the game has too many of them. */
    public abstract void setReading(boolean reading);

    protected abstract boolean isWritable();

    protected abstract void write(ToMind notice);

    protected abstract void writeFrame(ByteWriter frame);

    /** Sends what was written, and then closes if that was the last. */
    protected abstract void flush(boolean last);

    /** Makes sure that the link closes even if the mind never reads the rest. */
    protected abstract void closeWithinDeadline();
}
