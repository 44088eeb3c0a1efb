package org.ciga.transport.internal.binary;

import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/**
 * Writes the frames of one link, on the game thread. Objects and bodies go by numbers that are local to the link.
 *
 * <p>Sections are written first, because they decide which states the table needs; {@link #finish} puts the table in
 * front.
 */
public final class FrameWriter {
    private final ByteWriter table = new ByteWriter();
    private final ByteWriter sections = new ByteWriter();
    private int lastObject = -1;
    private int lastBody = -1;
    private boolean onlyFollows = true;

    private int body;
    private int flags;
    private int sectionStart;
    private int flagsAt;

    /**
     * Starts a body's section.
     *
     * @param opening the body's id, in the first section of a holding
     */
    public void begin(int bodyNumber, @Nullable String opening) {
        body = bodyNumber;
        flags = 0;
        sectionStart = sections.size();
        sections.signed(bodyNumber - (long) lastBody);
        flagsAt = sections.size();
        sections.put(0);
        if (opening != null) {
            flags |= FrameFormat.OPENS;
            sections.text(opening);
        }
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
        flags |= FrameFormat.OBJECTS;
        sections.unsigned((object + 1L) << FrameFormat.LOW_BITS | kind);
    }

    /** Ends the section with the body's other percepts. A section that says nothing is taken back. */
    public void end(Backlog backlog, boolean turn) {
        if ((flags & FrameFormat.OBJECTS) != 0) {
            sections.put(0);
        }
        if (!backlog.isEmpty()) {
            flags |= FrameFormat.OTHERS;
            write(backlog);
        }
        flags |= turn ? FrameFormat.TURN : 0;
        if (flags == 0) {
            sections.truncate(sectionStart);
        } else {
            sections.array()[flagsAt] = (byte) flags;
            lastBody = body;
            onlyFollows &= flags == FrameFormat.FOLLOWS;
        }
    }

    private void write(Backlog backlog) {
        sections.unsigned(backlog.dropped());
        sections.unsigned(backlog.events().size());
        backlog.events().forEach(event -> BinaryPercepts.write(event, sections));
        sections.unsigned(backlog.actions().size());
        backlog.actions().forEach(feedback -> BinaryPercepts.write(feedback, sections));
        sections.unsigned(backlog.messages().size());
        backlog.messages().forEach(message -> BinaryPercepts.write(message, sections));
    }

    /**
     * Updates the masked attributes of an object in the table. Objects must come in rising order.
     *
     * @param declared who the object is, when its number is newly given to it
     */
    public void state(int object, @Nullable Identity declared, Values values, long mask) {
        long cleared = mask & ~values.present();
        table.unsigned((object - (long) lastObject) << FrameFormat.LOW_BITS
                | (declared == null ? 0 : FrameFormat.DECLARES)
                | (cleared == 0 ? 0 : FrameFormat.CLEARS));
        lastObject = object;
        if (declared != null) {
            table.text(declared.id());
            table.unsigned(declared.generation());
            table.unsigned(declared.type().index());
        }
        if (cleared != 0) {
            table.unsigned(cleared);
        }
        BinaryValues.write(values, mask & ~cleared, table);
    }

    public boolean changesTable() {
        return table.size() != 0;
    }

    /** Whether the frame does nothing but have views follow a table that it leaves unchanged. */
    public boolean onlyFollows() {
        return onlyFollows && !changesTable();
    }

    /** Writes the whole frame, and starts the next. */
    public void finish(long tick, double time, ByteWriter out) {
        out.unsigned(tick);
        out.float64(time);
        out.put(table.array(), 0, table.size());
        out.put(0);
        out.put(sections.array(), 0, sections.size());
        discard();
    }

    /** Starts the next frame without sending this one. */
    public void discard() {
        table.truncate(0);
        sections.truncate(0);
        lastObject = -1;
        lastBody = -1;
        onlyFollows = true;
    }
}
