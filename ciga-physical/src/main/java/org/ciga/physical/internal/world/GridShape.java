package org.ciga.physical.internal.world;

/**
 * How a grid cuts space into cells. It spans two axes and wraps round, so it needs no bounds, and an entity that falls
 * out of the level costs nothing.
 *
 * @param side the cells along each axis, a power of two
 */
record GridShape(int across, int along, int side, double cellsPerUnit) {
    static final GridShape ONE_CELL = new GridShape(0, 2, 1, 1);

    /** Widens the choice of cells, so that rounding cannot lose an entity that lies exactly at the range. */
    private static final double MARGIN = 1e-9;

    /** Stepping to another cell costs about as much as testing this many entities. */
    private static final double TESTS_PER_CELL = 8;

    private static final int SAMPLED_PAIRS = 32;

    /**
     * The shape that makes queries cheapest. Small cells waste fewer tests, and large ones take fewer steps.
     *
     * @param points the x, y and z of some of the entities
     * @param hits how many entities a query of this range finds
     */
    static GridShape best(int entities, double[] points, double range, double hits) {
        double widthInRanges = Math.cbrt(2 * Math.PI * TESTS_PER_CELL / hits);
        double width = range * Math.max(1 / 3.0, Math.min(2, widthInRanges));
        int flattest = 1;
        for (int axis = 0; axis < Column.AXES; axis += 2) {
            flattest = pairsApart(points, axis, width) < pairsApart(points, flattest, width) ? axis : flattest;
        }
        int side = Integer.highestOneBit(Math.max(1, (int) Math.sqrt(entities)));
        return new GridShape(flattest == 0 ? 1 : 0, flattest == 2 ? 1 : 2, side, 1 / width);
    }

    static int sampleSize() {
        return 2 * SAMPLED_PAIRS;
    }

    /** How many pairs are a cell apart along an axis. Unlike a spread, outliers cannot sway it. */
    private static int pairsApart(double[] points, int axis, double width) {
        int apart = 0;
        int half = points.length / Column.AXES / 2 * Column.AXES;
        for (int at = axis; at < half; at += Column.AXES) {
            apart += Math.abs(points[at] - points[at + half]) > width ? 1 : 0;
        }
        return apart;
    }

    /** Whether the two are so alike that filing everything anew would not pay. */
    boolean isLike(GridShape other) {
        double ratio = cellsPerUnit / other.cellsPerUnit;
        return across == other.across
                && along == other.along
                && side >= other.side
                && side <= 2 * other.side
                && ratio > 0.7
                && ratio < 1 / 0.7;
    }

    int cells() {
        return side * side;
    }

    int cellOf(double x, double y, double z) {
        return index(along == 2 ? z : y) * side + index(across == 0 ? x : y);
    }

    /** The column or the row in which a coordinate lies. */
    int index(double coordinate) {
        return (int) (long) Math.floor(coordinate * cellsPerUnit) & side - 1;
    }

    static double reach(double range, double u, double v) {
        return range + MARGIN * (range + Math.abs(u) + Math.abs(v));
    }

    /** How many cells a query covers along one axis, at most once round. */
    int span(double centre, double reach) {
        double covered = Math.floor((centre + reach) * cellsPerUnit) - Math.floor((centre - reach) * cellsPerUnit) + 1;
        return covered < side ? (int) Math.max(0, covered) : side;
    }
}
