package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * The spatial index: a uniform grid that is kept from tick to tick, so that what stands still costs nothing.
 *
 * <p>The entities of a cell lie side by side in one pool, with their coordinates and room for a few more, so a query
 * reads adjacent memory. The grid learns its shape from the queries that it gets.
 */
final class Grid {
    private static final int AXES = Column.AXES;
    private static final int ABSENT = -1;

    /** The shape is reviewed after this many tests for each entity, beside which filing them anew is cheap. */
    private static final int TESTS_BETWEEN_REVIEWS = 64;

    private GridShape shape = GridShape.ONE_CELL;
    private int size;

    // By cell: where its entries start, where they end, and where its room ends.
    private int[] starts = new int[1];
    private int[] ends = new int[1];
    private int[] limits = new int[1];

    // The pool, by entry.
    private int[] slots = new int[0];
    private double[] points = new double[0];
    private int used;

    private int[] entryBySlot = new int[0];

    // The queries since the last review.
    private long work;
    private long queries;
    private long hits;
    private double squaredRanges;

    /** Adds an entity, or moves it. */
    void put(int slot, RawVector place) {
        if (slot >= entryBySlot.length) {
            int old = entryBySlot.length;
            entryBySlot = Arrays.copyOf(entryBySlot, 2 * slot + Block.ROWS);
            Arrays.fill(entryBySlot, old, entryBySlot.length, ABSENT);
        }
        int cell = shape.cellOf(place.x, place.y, place.z);
        int entry = entryBySlot[slot];
        if (entry < starts[cell] || entry >= ends[cell]) {
            remove(slot);
            entry = append(cell, slot);
        }
        points[AXES * entry] = place.x;
        points[AXES * entry + 1] = place.y;
        points[AXES * entry + 2] = place.z;
    }

    void remove(int slot) {
        int entry = slot < entryBySlot.length ? entryBySlot[slot] : ABSENT;
        if (entry != ABSENT) {
            copy(slots, points, --ends[cellOf(points, entry)], entry);
            entryBySlot[slot] = ABSENT;
            size--;
        }
    }

    private int append(int cell, int slot) {
        if (ends[cell] == limits[cell]) {
            widen(cell);
        }
        size++;
        slots[ends[cell]] = slot;
        entryBySlot[slot] = ends[cell];
        return ends[cell]++;
    }

    /** Moves a full cell to the end of the pool, where it has more room. */
    private void widen(int cell) {
        int count = ends[cell] - starts[cell];
        int room = 2 * count + 4;
        if (used + room > slots.length) {
            refile(shape, room);
        }
        for (int i = 0; i < count; i++) {
            copy(slots, points, starts[cell] + i, used + i);
        }
        starts[cell] = used;
        ends[cell] = used + count;
        used += room;
        limits[cell] = used;
    }

    private void copy(int[] fromSlots, double[] fromPoints, int from, int to) {
        slots[to] = fromSlots[from];
        entryBySlot[slots[to]] = to;
        System.arraycopy(fromPoints, AXES * from, points, AXES * to, AXES);
    }

    private int cellOf(double[] pool, int entry) {
        return shape.cellOf(pool[AXES * entry], pool[AXES * entry + 1], pool[AXES * entry + 2]);
    }

    /** Files everything in a new pool, by a counting sort, with room for at least so many more entries. */
    private void refile(GridShape next, int spare) {
        int[] oldSlots = slots;
        double[] oldPoints = points;
        int[] entries = entries();
        shape = next;
        starts = new int[shape.cells()];
        limits = new int[shape.cells()];
        for (int entry : entries) {
            limits[cellOf(oldPoints, entry)]++;
        }
        used = 0;
        for (int cell = 0; cell < limits.length; cell++) {
            int count = limits[cell];
            starts[cell] = used;
            used += count == 0 ? 0 : count + count / 4 + 4;
            limits[cell] = used;
        }
        ends = starts.clone();
        slots = new int[used + size + spare];
        points = new double[AXES * slots.length];
        for (int entry : entries) {
            copy(oldSlots, oldPoints, entry, ends[cellOf(oldPoints, entry)]++);
        }
    }

    private int[] entries() {
        return Arrays.stream(entryBySlot).filter(entry -> entry != ABSENT).toArray();
    }

    /** Appends the slots of the entities within a range of a place, the boundary included. */
    void within(RawVector centre, double range, IntList found) {
        if (!(range >= 0)) {
            return;
        }
        if (work > (long) TESTS_BETWEEN_REVIEWS * size && queries > 0) {
            review();
        }
        GridShape cut = shape;
        int before = found.size();
        double u = cut.across() == 0 ? centre.x : centre.y;
        double v = cut.along() == 2 ? centre.z : centre.y;
        double reach = GridShape.reach(range, u, v);
        int firstColumn = cut.index(u - reach);
        int firstRow = cut.index(v - reach);
        int columns = cut.span(u, reach);
        int rows = cut.span(v, reach);
        int wrap = cut.side() - 1;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int cell = (firstRow + row & wrap) * cut.side() + (firstColumn + column & wrap);
                scan(starts[cell], ends[cell], centre, range * range, found);
            }
        }
        if (range > 0 && range < Float.MAX_VALUE) {
            work += (long) rows * columns;
            queries++;
            hits += found.size() - before;
            squaredRanges += range * range;
        }
    }

    private void scan(int from, int to, RawVector centre, double limit, IntList found) {
        int[] out = found.reserve(to - from);
        int count = found.size();
        double[] at = points;
        int[] slotOf = slots;
        double x = centre.x;
        double y = centre.y;
        double z = centre.z;
        for (int i = from; i < to; i++) {
            double dx = at[AXES * i] - x;
            double dy = at[AXES * i + 1] - y;
            double dz = at[AXES * i + 2] - z;
            // Always writing, and counting only a hit, leaves no branch to mispredict.
            out[count] = slotOf[i];
            count += dx * dx + dy * dy + dz * dz <= limit ? 1 : 0;
        }
        found.resize(count);
        work += to - from;
    }

    private void review() {
        GridShape best = GridShape.best(size, sample(), Math.sqrt(squaredRanges / queries), (double) hits / queries);
        if (!shape.isLike(best)) {
            refile(best, 0);
        }
        work = 0;
        queries = 0;
        hits = 0;
        squaredRanges = 0;
    }

    /** The coordinates of entities from all over the slots. */
    private double[] sample() {
        double[] sample = new double[AXES * Math.min(size, GridShape.sampleSize())];
        int slot = 0;
        for (int at = 0; at < sample.length; at += AXES) {
            do {
                slot = (slot + 1) % entryBySlot.length;
            } while (entryBySlot[slot] == ABSENT);
            System.arraycopy(points, AXES * entryBySlot[slot], sample, at, AXES);
            slot += size / GridShape.sampleSize();
        }
        return sample;
    }
}
