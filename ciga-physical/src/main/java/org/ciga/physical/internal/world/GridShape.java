package org.ciga.physical.internal.world;

/**
 * How a grid cuts space into cells. It spans two axes and wraps round, so it needs no bounds, and an entity that falls
 * out of the level costs nothing.
 *
 * @param side the cells along each axis, a power of two
 */
record GridShape(int across, int along, int side, double width, double cellsPerUnit) {
    static final GridShape ONE_CELL = new GridShape(0, 2, 1, 1, 1);
    static final int SAMPLE_SIZE = 64;

    /** Stepping to another row costs about as much as testing this many entities. */
    private static final double TESTS_PER_ROW = 20;

    /**
     * The shape that makes queries cheapest. Small cells waste fewer tests, and large ones take fewer steps.
     *
     * @param sample the x, y and z of some of the entities
     * @param hits how many entities a query of this range finds
     */
    static GridShape best(int entities, float[] sample, double range, double hits) {
        double width = range * Math.max(1 / 3.0, Math.min(2, Math.sqrt(TESTS_PER_ROW / hits)));
        int flattest = 1;
        for (int axis = 0; axis < Column.AXES; axis += 2) {
            flattest = pairsApart(sample, axis, width) < pairsApart(sample, flattest, width) ? axis : flattest;
        }
        int side = Integer.highestOneBit(Math.max(1, (int) Math.sqrt(entities)));
        return new GridShape(flattest == 0 ? 1 : 0, flattest == 2 ? 1 : 2, side, width, 1 / width);
    }

    /** How many pairs are a cell apart along an axis. Unlike a spread, outliers cannot sway it. */
    private static int pairsApart(float[] sample, int axis, double width) {
        int apart = 0;
        int half = sample.length / Column.AXES / 2 * Column.AXES;
        for (int at = axis; at < half; at += Column.AXES) {
            apart += Math.abs(sample[at] - sample[at + half]) > width ? 1 : 0;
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

    /** Cells are numbered row by row. Each row has one more, which holds nothing and is the row's spare room. */
    int cell(int row, int column) {
        return row * (side + 1) + column;
    }

    int cellOf(float x, float y, float z) {
        return cell(wrap(line(along == 2 ? z : y)), wrap(line(across == 0 ? x : y)));
    }

    int spareRoomOf(int cell) {
        return cell(cell / (side + 1), side);
    }

    /** The column or the row in which a coordinate lies, before wrapping. */
    long line(double coordinate) {
        return (long) Math.floor(coordinate * cellsPerUnit);
    }

    /** How far a coordinate lies outside a line. */
    double gap(double coordinate, long line) {
        double beyond = Math.abs(coordinate - ((double) line + 0.5) * width) - width / 2;
        // The greater of that and zero, with no branch.
        return (beyond + Math.abs(beyond)) / 2;
    }

    int wrap(long line) {
        return (int) line & side - 1;
    }

    /** How many lines there are from one to another, at most once round. */
    int span(long first, long last) {
        return Long.compareUnsigned(last - first, side) < 0 ? (int) (last - first) + 1 : side;
    }
}
