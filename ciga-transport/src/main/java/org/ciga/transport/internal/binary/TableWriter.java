package org.ciga.transport.internal.binary;

import java.util.Arrays;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Values;

/**
 * Writes the part of a frame that updates a link's table of objects.
 *
 * <p>Positions are most of what changes in a game, and they change by little. So each goes as the difference between
 * its bits and those last sent: nothing is lost, and a step takes about five bytes in place of twelve.
 */
public final class TableWriter {
    private static final int AXES = 3;

    private final ByteWriter out = new ByteWriter();
    private int[] sentPositions = new int[0];
    private int lastObject = -1;
    private int entries;

    /** Gives a number to an object, with those of the masked attributes that have a value. */
    public void declare(int object, Identity identity, Values values, long mask) {
        if (AXES * object >= sentPositions.length) {
            sentPositions = Arrays.copyOf(sentPositions, AXES * (16 + 2 * object));
        }
        Arrays.fill(sentPositions, AXES * object, AXES * (object + 1), 0);
        head(object, FrameFormat.DECLARES);
        out.text(identity.id());
        out.unsigned(identity.generation());
        out.unsigned(identity.type().index());
        write(object, values, mask & values.present());
    }

    /** Updates the masked attributes of an object. Within a frame, objects must come in rising order. */
    public void update(int object, Values values, long mask) {
        long cleared = mask & ~values.present();
        if (cleared != 0) {
            head(object, FrameFormat.CLEARS);
            out.unsigned(cleared);
            write(object, values, mask & ~cleared);
        } else if (mask == 1L << values.layout().position()) {
            head(object, FrameFormat.MOVES);
            writePosition(object, values);
        } else {
            head(object, FrameFormat.SETS);
            write(object, values, mask);
        }
    }

    private void head(int object, int kind) {
        out.unsigned((object - (long) lastObject) << FrameFormat.LOW_BITS | kind);
        lastObject = object;
        entries++;
    }

    private void write(int object, Values values, long mask) {
        long position = 1L << values.layout().position();
        out.unsigned(mask);
        if ((mask & position) != 0) {
            writePosition(object, values);
        }
        BinaryValues.writeEach(values, mask & ~position, out);
    }

    private void writePosition(int object, Values values) {
        int position = values.layout().position();
        for (int axis = 0; axis < AXES; axis++) {
            int bits = values.word(position, axis);
            int difference = bits - sentPositions[AXES * object + axis];
            out.signed(difference);
            sentPositions[AXES * object + axis] = bits;
        }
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
