package org.ciga.transport.internal.link;

/** Counts what a link brings to a mind. The link's thread adds, and any thread may read. */
public final class Intake {
    private volatile long frames;
    private volatile long bytes;
    private volatile long nanos;

    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer.
    public void add(int messageBytes, long decodeNanos, boolean endsFrame) {
        bytes += messageBytes;
        nanos += decodeNanos;
        frames += endsFrame ? 1 : 0;
    }

    public long frames() {
        return frames;
    }

    public long bytes() {
        return bytes;
    }

    public long nanos() {
        return nanos;
    }
}
