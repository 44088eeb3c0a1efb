package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * The pass in which each attribute of each entity was last found changed.
 *
 * <p>Links ask this of everything in view, and an entity mostly changes in the same way again: it moves. So its latest
 * change is kept in dense arrays, and the attributes of earlier ones are written down only when another kind follows.
 */
final class ChangeLog {
    // By slot: the pass of the latest change, its attributes, and the pass of the last change to any others.
    private long[] latestIn = new long[0];
    private long[] latest = new long[0];
    private long[] othersIn = new long[0];

    /** By block, and in that by attribute and row. */
    private long[][] others = new long[0][];

    void addBlock(int block, int attributes) {
        if (block == others.length) {
            others = Arrays.copyOf(others, 4 + 2 * block);
            latestIn = Arrays.copyOf(latestIn, others.length * Block.ROWS);
            latest = Arrays.copyOf(latest, latestIn.length);
            othersIn = Arrays.copyOf(othersIn, latestIn.length);
        }
        others[block] = new long[Block.ROWS * attributes];
    }

    void note(int slot, int attribute, long pass) {
        long bit = 1L << attribute;
        if (latest[slot] != bit) {
            if (latestIn[slot] != pass) {
                putAside(slot, latest[slot] & ~bit);
            }
            latest[slot] |= bit;
        }
        latestIn[slot] = pass;
    }

    private void putAside(int slot, long attributes) {
        for (long rest = attributes; rest != 0; rest &= rest - 1) {
            othersOf(slot)[indexOf(slot, Long.numberOfTrailingZeros(rest))] = latestIn[slot];
        }
        othersIn[slot] = latestIn[slot];
        latest[slot] = 0;
    }

    private long[] othersOf(int slot) {
        return others[slot >>> Block.ROW_BITS];
    }

    private int indexOf(int slot, int attribute) {
        return Block.ROWS * attribute + Block.rowOf(slot);
    }

    long latestIn(int slot) {
        return latestIn[slot];
    }

    /** Which of the masked attributes have changed since a pass. */
    long since(int slot, long attributes, long pass) {
        if (latestIn[slot] <= pass) {
            return 0;
        }
        long changed = latest[slot] & attributes;
        for (long rest = othersIn[slot] > pass ? attributes & ~changed : 0; rest != 0; rest &= rest - 1) {
            long stamp = othersOf(slot)[indexOf(slot, Long.numberOfTrailingZeros(rest))];
            changed |= stamp > pass ? Long.lowestOneBit(rest) : 0;
        }
        return changed;
    }
}
