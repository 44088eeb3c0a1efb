package org.ciga.cognitive;

import org.ciga.transport.internal.link.Intake;

/** What a link has brought since it opened. Immutable. */
public final class LinkCounters {
    private final long frames;
    private final long bytes;
    private final long decodeNanos;

    LinkCounters(Intake intake) {
        frames = intake.frames();
        bytes = intake.bytes();
        decodeNanos = intake.nanos();
    }

    /** The frames that have been wholly applied to views. A link in the JSON encoding has none. */
    public long frames() {
        return frames;
    }

    /** The bytes of all messages; in-process, of frames alone. */
    public long bytes() {
        return bytes;
    }

    /** The wall-clock time that the link's thread has spent turning messages into views. Minds' own code is not in it. */
    public long decodeNanos() {
        return decodeNanos;
    }

    @Override
    public String toString() {
        return "{frames=" + frames + ", bytes=" + bytes + ", decode_nanos=" + decodeNanos + "}";
    }
}
