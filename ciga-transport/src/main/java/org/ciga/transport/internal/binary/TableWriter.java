package org.ciga.transport.internal.binary;

import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Stride;
import org.ciga.transport.internal.state.Values;

/** Writes the part of a frame that updates a link's table of objects. Objects must come in rising order. */
public final class TableWriter {
    private final ByteWriter out = new ByteWriter();
    private int lastObject = -1;
    private int entries;

    /** Gives a number to an object, with those of the masked attributes that have a value. */
    public void declare(int object, Identity identity, Values values, long mask) {
        head(object, FrameFormat.DECLARES);
        out.text(identity.id());
        out.unsigned(identity.generation());
        out.unsigned(identity.type().index());
        BinaryValues.write(values, mask & values.present(), out);
    }

    /** Updates the masked attributes of an object. */
    public void update(int object, Values values, long mask) {
        long cleared = mask & ~values.present();
        head(object, cleared == 0 ? FrameFormat.SETS : FrameFormat.CLEARS);
        if (cleared != 0) {
            out.unsigned(cleared);
        }
        BinaryValues.write(values, mask & ~cleared, out);
    }

    /** Moves an object by a {@link Stride}, which is most of what happens in a game. */
    public void move(int object, long stride) {
        head(object, FrameFormat.MOVES);
        out.shortSigned(Stride.along(stride, 0));
        out.shortSigned(Stride.along(stride, 1));
        out.shortSigned(Stride.along(stride, 2));
    }

    private void head(int object, int kind) {
        out.unsigned((object - (long) lastObject) << FrameFormat.LOW_BITS | kind);
        lastObject = object;
        entries++;
    }

    /** How many objects this frame updates so far. */
    public int entries() {
        return entries;
    }

    void finish(ByteWriter frame) {
        frame.put(out.array(), 0, out.size());
        frame.put(0);
        out.truncate(0);
        lastObject = -1;
        entries = 0;
    }
}
