package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * The spatial index: a uniform grid, sorted anew each tick.
 *
 * <p>The grid wraps round, so it needs no bounds, and an entity that falls out of the level costs nothing. Entities
 * are stored cell by cell and row by row, so a query scans a few runs of adjacent memory. It spans the two axes along
 * which entities spread most, and its cells are as wide as the last tick's mean query.
 */
final class Grid {
    private static final int AXES = 3;
    private static final int SAMPLED_PAIRS = 32;

    /** Widens the choice of cells, so that rounding cannot lose an entity that lies exactly at the range. */
    private static final double MARGIN = 1e-9;

    private int size;
    private int[] slots = new int[0];
    private double[] points = new double[0];
    private int[] cells = new int[0];
    private int[] sortedSlots = new int[0];
    private double[] sortedPoints = new double[0];
    private int[] cellStarts = new int[0];

    private boolean sorted;
    private int side;
    private int across;
    private int along;
    private double cellsPerUnit;
    private double rangeSum;
    private int queries;

    void clear() {
        size = 0;
        sorted = false;
    }

    void add(int slot, RawVector place) {
        if (size == slots.length) {
            int capacity = Math.max(16, 2 * size);
            slots = Arrays.copyOf(slots, capacity);
            points = Arrays.copyOf(points, AXES * capacity);
            cells = new int[capacity];
            sortedSlots = new int[capacity];
            sortedPoints = new double[AXES * capacity];
        }
        slots[size] = slot;
        points[AXES * size] = place.x;
        points[AXES * size + 1] = place.y;
        points[AXES * size + 2] = place.z;
        size++;
    }

    void within(RawVector centre, double range, IntList found) {
        if (!(range >= 0)) {
            return;
        }
        boolean sizesCells = range > 0 && range < Float.MAX_VALUE;
        if (!sorted) {
            sort(queries > 0 ? rangeSum / queries : sizesCells ? range : 1);
        }
        if (sizesCells) {
            rangeSum += range;
            queries++;
        }
        double u = component(centre, across);
        double v = component(centre, along);
        double reach = range + MARGIN * (range + Math.abs(u) + Math.abs(v));
        int columns = span(u, reach);
        int firstColumn = columns == side ? 0 : cell(u - reach);
        int beyond = firstColumn + columns;
        int firstRow = cell(v - reach);
        for (int i = 0, rows = span(v, reach); i < rows; i++) {
            int row = (firstRow + i & side - 1) * side;
            scan(cellStarts[row + firstColumn], cellStarts[row + Math.min(beyond, side)], centre, range, found);
            if (beyond > side) {
                scan(cellStarts[row], cellStarts[row + beyond - side], centre, range, found);
            }
        }
    }

    private void scan(int from, int to, RawVector centre, double range, IntList found) {
        int[] out = found.reserve(to - from);
        int count = found.size();
        double[] at = sortedPoints;
        double x = centre.x;
        double y = centre.y;
        double z = centre.z;
        double limit = range * range;
        for (int i = from; i < to; i++) {
            double dx = at[AXES * i] - x;
            double dy = at[AXES * i + 1] - y;
            double dz = at[AXES * i + 2] - z;
            // Always writing, and counting only a hit, leaves no branch to mispredict.
            out[count] = sortedSlots[i];
            count += dx * dx + dy * dy + dz * dz <= limit ? 1 : 0;
        }
        found.resize(count);
    }

    /** A counting sort by cell. */
    private void sort(double cellWidth) {
        sorted = true;
        rangeSum = 0;
        queries = 0;
        cellsPerUnit = 1 / cellWidth;
        chooseAxes(cellWidth);
        side = Integer.highestOneBit(Math.max(1, (int) Math.sqrt(size)));
        if (cellStarts.length != side * side + 2) {
            cellStarts = new int[side * side + 2];
        }
        Arrays.fill(cellStarts, 0);
        for (int i = 0; i < size; i++) {
            cells[i] = cell(points[AXES * i + along]) * side + cell(points[AXES * i + across]);
            cellStarts[cells[i] + 2]++;
        }
        for (int i = 2; i < cellStarts.length; i++) {
            cellStarts[i] += cellStarts[i - 1];
        }
        for (int i = 0; i < size; i++) {
            int to = cellStarts[cells[i] + 1]++;
            sortedSlots[to] = slots[i];
            for (int axis = 0; axis < AXES; axis++) {
                sortedPoints[AXES * to + axis] = points[AXES * i + axis];
            }
        }
    }

    /** Leaves out the axis along which a sample of pairs is least often a cell apart, which outliers cannot sway. */
    private void chooseAxes(double cellWidth) {
        int flattest = 1;
        int least = pairsApart(flattest, cellWidth);
        for (int axis = 0; axis < AXES; axis += 2) {
            int apart = pairsApart(axis, cellWidth);
            if (apart < least) {
                least = apart;
                flattest = axis;
            }
        }
        across = flattest == 0 ? 1 : 0;
        along = flattest == 2 ? 1 : 2;
    }

    private int pairsApart(int axis, double cellWidth) {
        int apart = 0;
        for (int i = 0; i < size; i += 1 + size / SAMPLED_PAIRS) {
            int other = (int) ((i * 31L + size / 2) % size);
            apart += Math.abs(points[AXES * i + axis] - points[AXES * other + axis]) > cellWidth ? 1 : 0;
        }
        return apart;
    }

    private static double component(RawVector place, int axis) {
        return axis == 0 ? place.x : axis == 1 ? place.y : place.z;
    }

    private int cell(double coordinate) {
        return (int) ((long) Math.floor(coordinate * cellsPerUnit) & side - 1);
    }

    /** How many cells a query covers along one axis, at most once round. */
    private int span(double centre, double reach) {
        double covered = Math.floor((centre + reach) * cellsPerUnit) - Math.floor((centre - reach) * cellsPerUnit) + 1;
        return covered < side ? (int) Math.max(0, covered) : side;
    }
}
