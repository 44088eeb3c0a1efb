package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * The entities of a grid, sorted by cell in one array, so that a query reads a few runs of adjacent memory. An entry is
 * 16 bytes: three 32-bit coordinates and a slot.
 *
 * <p>A move within a cell is one write. A move to another shifts the rest of two rows along, which keeps their order,
 * so a query finds much the same list as in the last tick. When so much moves that sorting would be quicker, that is
 * left for the next query to do.
 */
final class Cells {
    static final int WORDS = 4;
    static final int SLOT = 3;
    private static final int ABSENT = -1;

    /** Shifting this many entries takes about as long as sorting one. */
    private static final int SHIFTS_PER_SORTED = 32;

    GridShape shape = GridShape.ONE_CELL;
    int size;
    int[] entries = new int[0];

    /** The first entry of each cell. A last cell, beyond the rows, takes what arrives while nothing is sorted. */
    int[] starts = new int[3];

    // By slot. An entity's place is kept within its cell, so that shifting a row changes none.
    private int[] cellBySlot = new int[0];
    private int[] placeBySlot = new int[0];

    private int[] spareEntries = new int[0];
    private int[] spareStarts = new int[0];
    private final Prefetch prefetch = new Prefetch();
    private boolean sorted = true;
    private int unsortedArrivals;
    private long shiftsSinceQuery;

    /** Adds an entity, or moves it. */
    void put(int slot, float x, float y, float z) {
        if (slot >= cellBySlot.length) {
            int old = cellBySlot.length;
            cellBySlot = Arrays.copyOf(cellBySlot, 2 * slot + Block.ROWS);
            placeBySlot = Arrays.copyOf(placeBySlot, cellBySlot.length);
            Arrays.fill(cellBySlot, old, cellBySlot.length, ABSENT);
        }
        int cell = shape.cellOf(x, y, z);
        if (cellBySlot[slot] != cell && (sorted || cellBySlot[slot] == ABSENT)) {
            remove(slot);
            add(slot, cell);
        }
        int at = WORDS * entryOf(slot);
        entries[at] = Float.floatToRawIntBits(x);
        entries[at + 1] = Float.floatToRawIntBits(y);
        entries[at + 2] = Float.floatToRawIntBits(z);
    }

    void place(int slot, RawVector out) {
        if (slot >= cellBySlot.length || cellBySlot[slot] == ABSENT) {
            out.clear();
        } else {
            int entry = entryOf(slot);
            out.set(coordinate(entries, entry, 0), coordinate(entries, entry, 1), coordinate(entries, entry, 2));
        }
    }

    void prefetch(int firstSlot, long rows) {
        int sum = 0;
        for (long rest = firstSlot + Block.ROWS > cellBySlot.length ? 0 : rows; rest != 0; rest &= rest - 1) {
            int slot = firstSlot + Long.numberOfTrailingZeros(rest);
            sum += cellBySlot[slot] == ABSENT ? 0 : entries[WORDS * entryOf(slot)];
        }
        prefetch.keep(sum);
    }

    private int entryOf(int slot) {
        return starts[cellBySlot[slot]] + placeBySlot[slot];
    }

    void remove(int slot) {
        int cell = slot < cellBySlot.length ? cellBySlot[slot] : ABSENT;
        if (cell == ABSENT) {
            return;
        }
        if (sorted) {
            int last = starts[cell + 1] - 1;
            placeBySlot[entries[WORDS * last + SLOT]] = placeBySlot[slot];
            System.arraycopy(entries, WORDS * last, entries, WORDS * entryOf(slot), WORDS);
            shiftRowAfter(cell, -1);
        }
        cellBySlot[slot] = ABSENT;
        size--;
    }

    private void add(int slot, int cell) {
        int spare = shape.spareRoomOf(cell);
        sorted &= starts[spare] < starts[spare + 1];
        if (sorted) {
            cellBySlot[slot] = cell;
            placeBySlot[slot] = starts[cell + 1] - starts[cell];
            shiftRowAfter(cell, 1);
        } else {
            if (WORDS * (starts[starts.length - 1] + unsortedArrivals) == entries.length) {
                sort(shape);
                sorted = false;
            }
            cellBySlot[slot] = starts.length - 1;
            placeBySlot[slot] = unsortedArrivals++;
        }
        entries[WORDS * entryOf(slot) + SLOT] = slot;
        size++;
    }

    private void shiftRowAfter(int cell, int by) {
        int spare = shape.spareRoomOf(cell);
        int first = starts[cell + 1];
        int count = starts[spare] - first;
        System.arraycopy(entries, WORDS * first, entries, WORDS * (first + by), WORDS * count);
        for (int later = cell + 1; later <= spare; later++) {
            starts[later] += by;
        }
        shiftsSinceQuery += count + SHIFTS_PER_SORTED;
        sorted = shiftsSinceQuery <= SHIFTS_PER_SORTED * (size + (long) Block.ROWS);
    }

    void prepareForQuery() {
        shiftsSinceQuery = 0;
        if (!sorted) {
            sort(shape);
        }
    }

    /** A counting sort. It takes turns with two sets of arrays, so that a game in which all flies about makes no garbage. */
    void sort(GridShape next) {
        int[] oldEntries = entries;
        int[] oldStarts = starts;
        shape = next;
        int cells = shape.cell(shape.side(), 0);
        starts = spareStarts.length == cells + 1 ? spareStarts : new int[cells + 1];
        Arrays.fill(starts, 0);
        // Between the two walks, a slot has its new cell and its old entry.
        for (int slot = 0; slot < cellBySlot.length; slot++) {
            if (cellBySlot[slot] != ABSENT) {
                int entry = oldStarts[cellBySlot[slot]] + placeBySlot[slot];
                cellBySlot[slot] = shape.cellOf(
                        coordinate(oldEntries, entry, 0),
                        coordinate(oldEntries, entry, 1),
                        coordinate(oldEntries, entry, 2));
                placeBySlot[slot] = entry;
                starts[cellBySlot[slot]]++;
            }
        }
        int needed = WORDS * (turnCountsIntoEnds() + size / 4 + Block.ROWS);
        entries = spareEntries.length >= needed ? spareEntries : new int[needed + WORDS * (size / 4)];
        for (int slot = cellBySlot.length - 1; slot >= 0; slot--) {
            if (cellBySlot[slot] != ABSENT) {
                int entry = --starts[cellBySlot[slot]];
                System.arraycopy(oldEntries, WORDS * placeBySlot[slot], entries, WORDS * entry, WORDS);
                placeBySlot[slot] = entry;
            }
        }
        for (int slot = 0; slot < cellBySlot.length; slot++) {
            placeBySlot[slot] -= cellBySlot[slot] == ABSENT ? 0 : starts[cellBySlot[slot]];
        }
        spareEntries = oldEntries;
        spareStarts = oldStarts;
        unsortedArrivals = 0;
        sorted = true;
    }

    /** Leaves each row some spare room, and returns what all rows take. */
    private int turnCountsIntoEnds() {
        int end = 0;
        for (int row = 0; row < shape.side(); row++) {
            int rowStart = end;
            for (int cell = shape.cell(row, 0); cell < shape.cell(row + 1, 0); cell++) {
                end += starts[cell];
                starts[cell] = end;
            }
            end += (end - rowStart) / 4 + 8;
        }
        starts[starts.length - 1] = end;
        return end;
    }

    private static float coordinate(int[] pool, int entry, int axis) {
        return Float.intBitsToFloat(pool[WORDS * entry + axis]);
    }

    /** The coordinates of some entities, from all over the slots. */
    float[] sample(int most) {
        float[] sample = new float[Column.AXES * Math.min(size, most)];
        int slot = 0;
        for (int at = 0; at < sample.length; slot += size / most) {
            do {
                slot = (slot + 1) % cellBySlot.length;
            } while (cellBySlot[slot] == ABSENT);
            for (int axis = 0; axis < Column.AXES; axis++) {
                sample[at++] = coordinate(entries, entryOf(slot), axis);
            }
        }
        return sample;
    }
}
