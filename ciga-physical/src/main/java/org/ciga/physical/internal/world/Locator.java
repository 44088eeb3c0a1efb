package org.ciga.physical.internal.world;

import java.util.BitSet;
import java.util.Objects;

/**
 * Keeps track of where entities are.
 *
 * <p>Each pass sweeps over them all, unless a frame budget cuts the sweep short. The grid is then behind for the rest,
 * so whatever it finds is read again and checked. Nothing is perceived that is out of range; a thing that has come
 * into range may be found only when the sweep reaches it.
 */
public final class Locator {
    /** For a sweep that may take as long as it needs. */
    public static final long NO_LIMIT = Long.MAX_VALUE;

    private static final int BLOCKS_BETWEEN_CLOCKS = 8;

    private final Store store;
    private final Grid grid = new Grid();
    private final Motion motion = new Motion(grid);
    private final RawVector place = new RawVector();

    /** The blocks with an entity that the grid could not find: it is new, said to have changed, or has no place. */
    private final BitSet unsettled = new BitSet();

    private final BitSet bodyBlocks = new BitSet();
    private int nextBlock;
    private boolean complete = true;
    private double largestRadius;
    private double largestInSweep;

    Locator(Store store) {
        this.store = store;
    }

    /** Has an entity read again, and in the next pass whatever the frame budget. */
    void announce(int slot) {
        Block block = store.blockOf(slot);
        block.announce(Block.rowOf(slot));
        block.touched |= 1L << slot;
        unsettled.set(block.index);
    }

    void addBody(int slot) {
        bodyBlocks.set(slot >>> Block.ROW_BITS);
    }

    void remove(int slot) {
        place.clear();
        motion.note(slot, place);
        grid.remove(slot);
        Block block = store.blockOf(slot);
        if (block.radius != null) {
            findLargestRadius(block);
        }
    }

    /**
     * Reads positions and radii, going on from where the last sweep stopped, for at most about so long. It also reads
     * what is wanted in every pass, while the game's objects are in the processor's cache.
     */
    public void sweep(long nanos) {
        long start = nanos == NO_LIMIT ? 0 : System.nanoTime();
        int swept = 0;
        motion.startSweep(store.slots());
        while (swept < store.blocks()) {
            Block block = store.block(nextBlock);
            block.fetchAhead();
            locate(block, -1L);
            block.readStanding();
            swept++;
            if (++nextBlock == store.blocks()) {
                nextBlock = 0;
                largestRadius = largestInSweep;
                largestInSweep = 0;
            }
            if (nanos != NO_LIMIT && swept % BLOCKS_BETWEEN_CLOCKS == 0 && System.nanoTime() - start > nanos) {
                break;
            }
        }
        complete = swept == store.blocks();
        for (int i = unsettled.nextSetBit(0); i >= 0; i = unsettled.nextSetBit(i + 1)) {
            settle(store.block(i));
        }
        motion.endSweep();
    }

    private void settle(Block block) {
        locate(block, block.touched | ~block.placed);
        block.touched = 0;
        if (block.position == null || (block.live & ~block.placed) == 0) {
            unsettled.clear(block.index);
        }
    }

    public Motion motion() {
        return motion;
    }

    /** Whether this pass has read every position. */
    public boolean isComplete() {
        return complete;
    }

    /** Makes sure of the positions of all bodies, so that none misses an event. */
    public void locateBodies() {
        for (int i = complete ? -1 : bodyBlocks.nextSetBit(0); i >= 0; i = bodyBlocks.nextSetBit(i + 1)) {
            locate(store.block(i), -1L);
        }
    }

    /** Reads an entity's position and radius, unless this pass has. */
    public void locate(int slot) {
        locate(store.blockOf(slot), 1L << slot);
    }

    /** Reads them whether or not this pass has. */
    void locateAgain(int slot) {
        Block block = store.blockOf(slot);
        if (block.position != null) {
            block.position.unread |= 1L << slot;
        }
        if (block.radius != null) {
            block.radius.unread |= 1L << slot;
        }
        locate(block, 1L << slot);
        // The game may go on changing it before the next pass, having announced that already.
        announce(slot);
    }

    private void locate(Block block, long rows) {
        if (block.live == 0) {
            return;
        }
        block.enter(store.pass());
        if (block.position != null) {
            move(block, block.position, block.poll(block.position, rows));
        }
        if (block.radius != null) {
            resize(block, block.radius, block.poll(block.radius, rows));
            largestRadius = Math.max(largestRadius, block.largestRadius);
            largestInSweep = Math.max(largestInSweep, block.largestRadius);
        }
    }

    private void move(Block block, Column column, long moved) {
        VectorAttribute position = Objects.requireNonNull(block.binding.position);
        grid.prefetch(block.slotOf(0), moved);
        for (long rest = moved; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            position.check(column, row, place);
            motion.note(block.slotOf(row), place);
            if (place.isGiven()) {
                block.placed |= 1L << row;
                grid.put(block.slotOf(row), place);
            } else {
                block.placed &= ~(1L << row);
                grid.remove(block.slotOf(row));
                unsettled.set(block.index);
            }
        }
    }

    private void resize(Block block, Column column, long resized) {
        for (long rest = resized; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            double given = column.isEmpty(row) ? 0 : column.number(row);
            boolean good = given >= 0 && given < Double.POSITIVE_INFINITY;
            block.radii[row] = good ? given : 0;
            if (!good) {
                column.source.report("gave " + given);
            }
        }
        if (resized != 0) {
            findLargestRadius(block);
        }
    }

    private static void findLargestRadius(Block block) {
        block.largestRadius = 0;
        for (long rest = block.live; rest != 0; rest &= rest - 1) {
            block.largestRadius = Math.max(block.largestRadius, block.radii[Long.numberOfTrailingZeros(rest)]);
        }
    }

    /** Appends the slots of the entities within a range of a place. */
    public void within(RawVector centre, double range, IntList slots) {
        int kept = slots.size();
        if (centre.isGiven() && !(grid.within(centre, range, slots) && complete)) {
            for (int i = kept; i < slots.size(); i++) {
                int slot = slots.get(i);
                locate(slot);
                place(slot, place);
                if (place.distanceSquared(centre) <= range * range) {
                    slots.set(kept++, slot);
                }
            }
            slots.resize(kept);
        }
    }

    /** Does the same by where they were when last read, and may add some that lie just beyond the range. */
    public void near(RawVector centre, double range, IntList slots) {
        if (centre.isGiven()) {
            grid.within(centre, range, slots);
        }
    }

    /** As {@link Grid#between}, by where they were when last read. */
    public void between(RawVector centre, double nearest, double farthest, IntList pairs) {
        if (centre.isGiven()) {
            grid.between(centre, nearest, farthest, pairs);
        }
    }

    /** Where an entity was when last read. */
    public void place(int slot, RawVector out) {
        store.blockOf(slot).place(Block.rowOf(slot), out);
    }

    public double radius(int slot) {
        return store.blockOf(slot).radius(Block.rowOf(slot));
    }

    public double largestRadius() {
        return largestRadius;
    }
}
