package org.ciga.physical.internal.world;

import java.util.Arrays;
import org.ciga.transport.internal.state.Stride;

/**
 * When each attribute of each entity was last found changed.
 *
 * <p>Links ask this of everything in view, and an entity mostly changes in the same way again: it moves. So all about
 * its latest change, the stride included, lies in half a cache line. The attributes of earlier changes are written down
 * only when another kind follows.
 */
final class ChangeLog {
    // The words of an entry: the pass of the latest change, its attributes, the pass of the one before, and the stride.
    private static final int LATEST_IN = 0;
    private static final int LATEST = 1;
    private static final int PREVIOUS_IN = 2;
    private static final int STRIDE = 3;
    private static final int WORDS = 4;

    private long[] entries = new long[0];

    /** By block, the rows that have changed in this pass. It is small enough to stay in the processor's first cache. */
    private long[] changedRows = new long[0];

    /** By block, and in that by attribute and row: the last pass in which it changed, unless it is in the latest. */
    private long[][] earlier = new long[0][];

    void addBlock(int block, int attributes) {
        if (block == earlier.length) {
            earlier = Arrays.copyOf(earlier, 4 + 2 * block);
            changedRows = Arrays.copyOf(changedRows, earlier.length);
            entries = Arrays.copyOf(entries, WORDS * Block.ROWS * earlier.length);
        }
        earlier[block] = new long[Block.ROWS * attributes];
    }

    /** {@code stride} is how the position changed, if that is the attribute. */
    void note(int slot, int attribute, long pass, long stride) {
        int at = WORDS * slot;
        long bit = 1L << attribute;
        changedRows[slot >>> Block.ROW_BITS] |= 1L << slot;
        if (entries[at + LATEST_IN] == pass) {

            entries[at + STRIDE] = Stride.NONE;
            entries[at + LATEST] |= bit;
            return;
        }
        for (long rest = entries[at + LATEST] & ~bit; rest != 0; rest &= rest - 1) {
            earlierOf(slot)[indexOf(slot, Long.numberOfTrailingZeros(rest))] = entries[at + LATEST_IN];
        }
        entries[at + PREVIOUS_IN] = entries[at + LATEST_IN];
        entries[at + LATEST_IN] = pass;
        entries[at + LATEST] = bit;
        entries[at + STRIDE] = stride;
    }

    private long[] earlierOf(int slot) {
        return earlier[slot >>> Block.ROW_BITS];
    }

    private static int indexOf(int slot, int attribute) {
        return Block.ROWS * attribute + Block.rowOf(slot);
    }

    /** The ends of an entity's entry, for a {@link Prefetch}. */
    long touch(int slot) {
        return entries[WORDS * slot + LATEST_IN] + entries[WORDS * slot + STRIDE];
    }

    void startPass() {
        Arrays.fill(changedRows, 0);
    }

    /** 1 if it has changed in this pass, and otherwise 0. */
    long changedNow(int slot) {
        return changedRows[slot >>> Block.ROW_BITS] >>> slot & 1;
    }

    private long latestIn(int slot) {
        return entries[WORDS * slot + LATEST_IN];
    }

    /** Which of the masked attributes have changed since a pass. */
    long since(int slot, long attributes, long pass) {
        if (latestIn(slot) <= pass) {
            return 0;
        }
        long changed = entries[WORDS * slot + LATEST] & attributes;
        long unsure = entries[WORDS * slot + PREVIOUS_IN] > pass ? attributes & ~changed : 0;
        for (long rest = unsure; rest != 0; rest &= rest - 1) {
            long stamp = earlierOf(slot)[indexOf(slot, Long.numberOfTrailingZeros(rest))];
            changed |= stamp > pass ? Long.lowestOneBit(rest) : 0;
        }
        return changed;
    }

    /** The one stride that is all that has changed since a pass, or none. */
    long strideSince(int slot, long pass) {
        return entries[WORDS * slot + PREVIOUS_IN] <= pass ? entries[WORDS * slot + STRIDE] : Stride.NONE;
    }
}
