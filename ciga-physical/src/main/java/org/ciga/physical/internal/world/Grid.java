package org.ciga.physical.internal.world;

/**
 * The spatial index: a uniform grid that is kept from tick to tick, so that what stands still costs nothing. It learns
 * its shape from the queries that it gets.
 *
 * <p>It keeps 32-bit coordinates, so that it fits the processor's cache. Rounding then matters only for an entity at
 * the very edge of a range, which a query includes, telling its caller to check.
 */
final class Grid {
    /** What rounding can do to a distance, as a share of the coordinates and the range. */
    private static final double ROUNDING = 0x1p-21;

    /** The squares of lengths between these two fit a float. Coordinates beyond them are kept as the limit. */
    private static final double SMALLEST = 1e-17;

    private static final double LARGEST = 1e17;

    /** The shape is reviewed after this many tests for each entity, beside which filing them anew is cheap. */
    private static final int TESTS_BETWEEN_REVIEWS = 64;

    private static final int FEW_ROWS = 4;

    private final Cells cells = new Cells();

    // The queries since the last review.
    private long tests;
    private long queries;
    private long hits;
    private double squaredRanges;

    // The query that is under way.
    private float x;
    private float y;
    private float z;
    private float limit;
    private int doubtfulBelow;
    private int doubts;

    /** The square of the inner range, for a query that has one; otherwise NaN. */
    private float innerLimit = Float.NaN;

    /** Adds an entity, or moves it. */
    void put(int slot, RawVector place) {
        cells.put(slot, narrow(place.x), narrow(place.y), narrow(place.z));
    }

    void remove(int slot) {
        cells.remove(slot);
    }

    /** Fetches the entries of some of 64 entities, which are about to move. */
    void prefetch(int firstSlot, long rows) {
        cells.prefetch(firstSlot, rows);
    }

    /** Where an entity is filed; cleared if it is not. */
    void place(int slot, RawVector out) {
        cells.place(slot, out);
    }

    private static float narrow(double coordinate) {
        return (float) (Math.abs(coordinate) < LARGEST ? coordinate : Math.copySign(LARGEST, coordinate));
    }

    /**
     * Appends the slots of the entities within a range of a place, the boundary included.
     *
     * @return false if some of them may lie just beyond it
     */
    boolean within(RawVector centre, double range, IntList found) {
        if (!(range >= 0)) {
            return true;
        }
        int before = found.size();
        innerLimit = Float.NaN;
        query(centre, range, found);
        hits += isUsual(range) ? found.size() - before : 0;
        return doubts >= 0;
    }

    /**
     * Appends two words for each entity between two ranges of a place: its slot, and the bits of the square of its
     * distance as a float. Rounding may add some beyond the outer range, and miss some at the inner one.
     */
    void between(RawVector centre, double nearest, double farthest, IntList pairs) {
        int before = pairs.size();
        innerLimit = (float) (nearest * nearest);
        query(centre, farthest, pairs);
        // The shape is chosen for whole circles.
        hits += isUsual(farthest) ? (long) ((pairs.size() - before) / 2.0 / (1 - innerLimit / limit)) : 0;
    }

    private void query(RawVector centre, double range, IntList found) {
        if (tests > (long) TESTS_BETWEEN_REVIEWS * cells.size && queries > 0) {
            review();
        }
        cells.prepareForQuery();
        scanRows(aim(centre, range), found);
        if (isUsual(range)) {
            queries++;
            squaredRanges += range * range;
        }
    }

    private static boolean isUsual(double range) {
        return range > SMALLEST && range < LARGEST;
    }

    /** Returns the range, widened by what rounding could hide. */
    private double aim(RawVector centre, double range) {
        x = narrow(centre.x);
        y = narrow(centre.y);
        z = narrow(centre.z);
        double extent = Math.abs(centre.x) + Math.abs(centre.y) + Math.abs(centre.z) + range;
        double error = ROUNDING * extent + SMALLEST;
        double reach = range + error;
        limit = (float) (reach * reach);
        boolean canBeSure = error < range && extent < LARGEST;
        doubtfulBelow = canBeSure ? Float.floatToRawIntBits((float) (4 * range * error)) : Integer.MAX_VALUE;
        doubts = 0;
        return reach;
    }

    private void scanRows(double reach, IntList found) {
        GridShape shape = cells.shape;
        double u = shape.across() == 0 ? x : y;
        double v = shape.along() == 2 ? z : y;
        long top = shape.line(v - reach);
        int rows = shape.span(top, shape.line(v + reach));
        long left = shape.line(u - reach);
        int columns = shape.span(left, shape.line(u + reach));
        // Over many rows, it pays to read each only as far as the circle goes in it; unless it is met twice.
        boolean trims = rows > FEW_ROWS && rows < shape.side() && doubtfulBelow != Integer.MAX_VALUE;
        for (int i = 0; i < rows; i++) {
            if (trims) {
                double gap = shape.gap(v, top + i);
                double chord = Math.sqrt(Math.abs(reach * reach - gap * gap));
                left = shape.line(u - chord);
                columns = shape.span(left, shape.line(u + chord));
            }
            int row = shape.cell(shape.wrap(top + i), 0);
            int first = shape.wrap(left);
            int beyond = first + columns;
            scan(cells.starts[row + first], cells.starts[row + Math.min(beyond, shape.side())], found);
            if (beyond > shape.side()) {
                scan(cells.starts[row], cells.starts[row + beyond - shape.side()], found);
            }
        }
    }

    private void scan(int from, int to, IntList found) {
        if (Float.isNaN(innerLimit)) {
            scanCircle(from, to, found);
        } else {
            scanRing(from, to, found);
        }
        tests += to - from + 1;
    }

    private void scanRing(int from, int to, IntList pairs) {
        int[] out = pairs.reserve(2 * (to - from));
        int count = pairs.size();
        int[] entries = cells.entries;
        for (int at = Cells.WORDS * from; at < Cells.WORDS * to; at += Cells.WORDS) {
            float squared = squaredDistance(entries, at);
            int outside = Float.floatToRawIntBits(limit - squared) | Float.floatToRawIntBits(squared - innerLimit);
            out[count] = entries[at + Cells.SLOT];
            out[count + 1] = Float.floatToRawIntBits(squared);
            count += 2 * (~outside >>> 31);
        }
        pairs.resize(count);
    }

    private float squaredDistance(int[] entries, int at) {
        float dx = Float.intBitsToFloat(entries[at]) - x;
        float dy = Float.intBitsToFloat(entries[at + 1]) - y;
        float dz = Float.intBitsToFloat(entries[at + 2]) - z;
        return dx * dx + dy * dy + dz * dz;
    }

    private void scanCircle(int from, int to, IntList found) {
        int[] out = found.reserve(to - from);
        int count = found.size();
        int[] entries = cells.entries;
        int doubt = 0;
        for (int at = Cells.WORDS * from; at < Cells.WORDS * to; at += Cells.WORDS) {
            int margin = Float.floatToRawIntBits(limit - squaredDistance(entries, at));
            // Always writing, and counting by the sign bit, leaves no branch to mispredict.
            out[count] = entries[at + Cells.SLOT];
            count += ~margin >>> 31;
            doubt |= (margin - doubtfulBelow) & ~margin;
        }
        found.resize(count);
        doubts |= doubt;
    }

    private void review() {
        GridShape best = GridShape.best(
                cells.size,
                cells.sample(GridShape.SAMPLE_SIZE),
                Math.sqrt(squaredRanges / queries),
                (double) hits / queries);
        if (!cells.shape.isLike(best)) {
            cells.sort(best);
        }
        tests = 0;
        queries = 0;
        hits = 0;
        squaredRanges = 0;
    }
}
