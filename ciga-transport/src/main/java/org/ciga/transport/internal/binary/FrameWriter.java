package org.ciga.transport.internal.binary;

import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/**
 * Writes the frames of one link, on the game thread. Objects and bodies go by numbers that are local to the link.
 *
 * <p>Sections are written first, because they decide which states the table needs; {@link #finish} puts the table in
 * front.
 */
public final class FrameWriter {
    /** A buffer that one great backlog has grown past this is not kept for the next frames. */
    private static final int MOST_KEPT_BYTES = 4 << 20;

    private final TableWriter table = new TableWriter();
    private ByteWriter sections = new ByteWriter();
    private int lastBody = -1;
    private boolean onlyFollows = true;
    private int viewChanges;

    private int body;
    private int flags;
    /** Where the open section's flags are; -1 while it has no more than flags, and so is not written yet. */
    private int flagsAt;

    // Most bodies of a crowd only follow the table, so a run of them with the same flags shares one section.
    private int runStart;
    private int runLength;
    private int runFlags;

    /**
     * Starts a body's section.
     *
     * @param opening the body's id, in the first section of a holding
     */
    public void begin(int bodyNumber, @Nullable String opening) {
        body = bodyNumber;
        flags = 0;
        flagsAt = -1;
        if (opening != null) {
            add(FrameFormat.OPENS);
            sections.text(opening);
        }
    }

    /** Gives the open section a flag whose content is written next. */
    private void add(int flag) {
        if (flagsAt < 0) {
            endRun();
            sections.signed(body - (long) lastBody);
            lastBody = body;
            flagsAt = sections.size();
            sections.put(0);
        }
        flags |= flag;
    }

    /** Says that the body sensed its whole view, so that all of it takes the table's latest values. */
    public void follow() {
        flags |= FrameFormat.FOLLOWS;
    }

    /** In a section that follows: the body now knows these attributes of the object. */
    public void show(int object, long known) {
        change(object, FrameFormat.SHOW);
        sections.unsigned(known);
    }

    /**
     * Changes only some of what the body knows of an object.
     *
     * @param shared the attributes to take from the table
     * @param own the attributes whose values are this body's alone, such as inferred ones
     */
    public void update(int object, long known, long shared, Values values, long own) {
        change(object, FrameFormat.UPDATE);
        sections.unsigned(known);
        sections.unsigned(shared);
        sections.put(own == 0 ? 0 : 1);
        if (own != 0) {
            BinaryValues.write(values, own, sections);
        }
    }

    public void leave(int object, boolean destroyed) {
        change(object, destroyed ? FrameFormat.DESTROY : FrameFormat.DISAPPEAR);
    }

    private void change(int object, int kind) {
        add(FrameFormat.OBJECTS);
        viewChanges++;
        sections.unsigned((object + 1L) << FrameFormat.LOW_BITS | kind);
    }

    /** Ends the section with the body's other percepts, if it has any. A section that says nothing is left out. */
    public void end(@Nullable Backlog backlog, boolean turn) {
        if ((flags & FrameFormat.OBJECTS) != 0) {
            sections.put(0);
        }
        if (backlog != null) {
            add(FrameFormat.OTHERS);
            write(backlog);
        }
        flags |= turn ? FrameFormat.TURN : 0;
        onlyFollows &= (flags & ~FrameFormat.FOLLOWS) == 0;
        if (flagsAt >= 0) {
            sections.array()[flagsAt] = (byte) flags;
        } else if (flags != 0) {
            joinRun();
        }
    }

    /** Writes the whole section of a body that has nothing to say but that it follows. */
    public void onlyFollow(int bodyNumber, boolean turn) {
        body = bodyNumber;
        flags = FrameFormat.FOLLOWS | (turn ? FrameFormat.TURN : 0);
        onlyFollows &= !turn;
        joinRun();
    }

    private void joinRun() {
        if (runLength == 0 || flags != runFlags || body != runStart + runLength) {
            endRun();
            runStart = body;
            runFlags = flags;
        }
        runLength++;
    }

    private void endRun() {
        if (runLength > 0) {
            sections.signed(runStart - (long) lastBody);
            sections.put(runLength == 1 ? runFlags : runFlags | FrameFormat.REPEATS);
            if (runLength > 1) {
                sections.unsigned(runLength);
            }
            lastBody = runStart + runLength - 1;
            runLength = 0;
        }
    }

    private void write(Backlog backlog) {
        // Text takes at most this much as UTF-8. Doubling up to it would need three times the room.
        sections.reserve((int) (backlog.weight() * 3 / 2));
        sections.unsigned(backlog.dropped());
        sections.unsigned(backlog.events().size());
        backlog.events().forEach(event -> BinaryPercepts.write(event, sections));
        sections.unsigned(backlog.actions().size());
        backlog.actions().forEach(feedback -> BinaryPercepts.write(feedback, sections));
        sections.unsigned(backlog.messages().size());
        backlog.messages().forEach(message -> BinaryPercepts.write(message, sections));
    }

    /** The part of the frame that updates the link's table of objects. */
    public TableWriter table() {
        return table;
    }

    /** How many changes to views the sections so far name. */
    public int viewChanges() {
        return viewChanges;
    }

    /** Whether the frame does nothing but have views follow a table that it leaves unchanged. */
    public boolean onlyFollows() {
        return onlyFollows && table.entries() == 0;
    }

    /** Writes the whole frame, and starts the next. */
    public void finish(long tick, double time, ByteWriter out) {
        endRun();
        out.unsigned(tick);
        out.float64(time);
        table.finish(out);
        out.put(sections.array(), 0, sections.size());
        discardSections();
    }

    /** Starts the next frame without sending this one, which must {@link #onlyFollows only follow}. */
    public void discardSections() {
        if (sections.array().length > MOST_KEPT_BYTES) {
            sections = new ByteWriter();
        }
        sections.truncate(0);
        lastBody = -1;
        runLength = 0;
        viewChanges = 0;
        onlyFollows = true;
    }
}
