package org.ciga.transport.internal.recording;

import java.io.IOException;
import java.util.Objects;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.observing.Scene;
import org.jspecify.annotations.Nullable;

/** A place in a recording, and the scene there. It starts before the first slice. For one thread. */
public final class Cursor {
    private final RecordingFile file;
    private final Reel reel;
    private final Scene scene;
    private @Nullable Take upcoming;

    /** Takes an empty scene of the recording's schema. */
    public Cursor(RecordingFile file, Scene scene) throws IOException {
        this.file = file;
        this.scene = scene;
        scene.limitTo(RecordingFile.MOST_WEIGHT);
        reel = new Reel(file.blocks);
        startAt(file.start());
    }

    private void startAt(long chunk) throws IOException {
        reel.moveTo(chunk);
        upcoming = reel.next();
        if (upcoming == null) {
            throw file.blocks.damaged(chunk, "a chunk has no keyframe");
        }
        advance();
    }

    /** Goes to the end of a tick, or of the nearest before it that there is, by way of one keyframe. */
    public void seek(long tick) throws IOException {
        long wanted = Math.max(tick, file.first().tick());
        startAt(file.chunkFor(wanted));
        finish(wanted);
    }

    /** Goes on to the end of the next tick. */
    public void step() throws IOException {
        while (upcoming != null && upcoming.tick() <= scene.time().tick()) {
            advance();
        }
        finish(upcoming == null ? 0 : upcoming.tick());
    }

    private void finish(long tick) throws IOException {
        while (upcoming != null && upcoming.tick() <= tick) {
            advance();
        }
    }

    public boolean hasNext() {
        return upcoming != null;
    }

    /** The game time of the next slice. */
    public double nextTime() {
        return Objects.requireNonNull(upcoming).time();
    }

    /** Whether slices were lost before the next, so that the scene will start anew. */
    public boolean isAtGap() {
        return upcoming != null && upcoming.kind() == Block.Kind.GAP;
    }

    /** Goes on by one slice. */
    public void advance() throws IOException {
        Take take = Objects.requireNonNull(upcoming);
        try {
            if (take.kind().startsChunk()) {
                scene.restart(take.journal());
            } else {
                scene.apply(take.journal());
            }
        } catch (BadMessage e) {
            throw file.blocks.unreadable(reel.position(), "in tick " + take.tick(), e);
        }
        do {
            upcoming = reel.next();
        } while (upcoming != null && upcoming.kind() == Block.Kind.KEY);
    }
}
