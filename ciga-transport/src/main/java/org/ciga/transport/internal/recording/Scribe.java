package org.ciga.transport.internal.recording;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import org.ciga.transport.internal.binary.JournalWriter;
import org.ciga.transport.internal.journal.Entry;
import org.ciga.transport.internal.json.Opening;
import org.ciga.transport.internal.observing.Past;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Slice;

/**
 * Lays slices out as a recording, on the recorder's thread. It follows them with a scene of its own, since a game keeps
 * no past and a keyframe is to have one.
 */
final class Scribe {
    private static final int BLOCK_BYTES = 128 << 10;

    private final BlockWriter out;
    private final Scene scene;
    private final ByteArrayOutputStream takes = new ByteArrayOutputStream();
    private final JournalWriter log = new JournalWriter();
    private long lastEntry;

    /** Writes all that comes before the first slice, which leads from an empty scene. */
    Scribe(BlockWriter out, Opening opening) throws IOException {
        this.out = out;
        scene = new Scene(opening.schema());
        out.sign();
        out.write(Block.Kind.OPENING, 0, opening.toJson());
        startChunk(new Take(Block.Kind.KEY, 0, 0, new byte[0]));
    }

    void write(Slice slice) throws IOException {
        scene.apply(slice.changes());
        takes.writeBytes(new Take(Block.Kind.TAKES, slice.tick(), slice.time(), slice.changes()).head());
        takes.writeBytes(slice.changes());
        for (Entry entry : scene.entriesAfter(lastEntry)) {
            lastEntry = entry.number();
            log.entry(entry.withoutMisses());
        }
        if (takes.size() >= BLOCK_BYTES) {
            flush();
        }
    }

    /** Starts a chunk with the state that the last slice has led to, and returns the size of that. */
    int writeKey(Slice slice, byte[] keyframe) throws IOException {
        flush();
        return startChunk(new Take(Block.Kind.KEY, slice.tick(), slice.time(), join(keyframe, Past.whole(scene))));
    }

    /** The same after slices were lost. What was pending or remembered before them may be so no longer. */
    int writeKeyAfterGap(Slice slice, byte[] keyframe) throws IOException {
        flush();
        byte[] whole = join(keyframe, Past.settled(scene));
        scene.restart(whole);
        return startChunk(new Take(Block.Kind.GAP, slice.tick(), slice.time(), whole));
    }

    private int startChunk(Take key) throws IOException {
        out.write(key.kind(), key.tick(), join(key.head(), key.journal()));
        return key.journal().length;
    }

    private static byte[] join(byte[] first, byte[] second) {
        byte[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    void flush() throws IOException {
        if (log.size() > 0) {
            out.write(Block.Kind.LOG, scene.time().tick(), log.take());
        }
        if (takes.size() > 0) {
            out.write(Block.Kind.TAKES, scene.time().tick(), takes.toByteArray());
            takes.reset();
        }
    }

    void end() throws IOException {
        out.write(Block.Kind.END, scene.time().tick(), new byte[0]);
    }
}
