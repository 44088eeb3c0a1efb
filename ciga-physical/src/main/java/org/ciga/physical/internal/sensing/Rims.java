package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Locator;
import org.ciga.physical.internal.world.Motion;
import org.ciga.physical.internal.world.RawVector;
import org.ciga.physical.internal.world.Store;
import org.ciga.physical.internal.world.World;

/**
 * For each body that sees by range alone, the few entities near the edge of that range. Until steps add up to the width
 * of this rim, nothing else can have crossed the edge, so the body does not scan. Even one of these is looked at only
 * when the steps that it and the body have taken add up to its own distance from the edge. Those that are then found
 * on its other side are all that has changed.
 */
final class Rims {
    /** How far a rim reaches to each side of the edge, as a share of the range. Seats differ, so few expire at once. */
    private static final double NARROWEST = 0.1;

    private static final double WIDEST = 0.2;

    /** The share of the width that steps may use. The rest is for rounding, which is a share of the coordinates. */
    private static final double USABLE = 0.95;

    private static final double ROUNDING = 0x1p-20;

    /** The squares of ranges between these two are measured well as floats. */
    private static final double SHORTEST = 1e-9;

    private static final double LONGEST = 1e9;

    /** Bodies mostly sense in the order of their seats, so this many rims are fetched side by side. */
    private static final int SEATS_FETCHED = 64;

    /** A rim that this many steps would use up saves less than it costs. */
    private static final int FEWEST_STEPS = 4;

    /** Lengths within a rim are whole numbers, of which this many make the range. */
    private static final double UNITS = 1 << 20;

    // The words of an entry: its slot, and twice the units that it is from the edge, plus one if it is in range.
    private static final int SLOT = 0;
    private static final int MARGIN = 1;
    private static final int WORDS = 2;

    enum Verdict {
        SAME,
        CROSSED,
        UNKNOWN
    }

    private final Store store;
    private final Locator locator;
    private final Motion motion;
    private final RawVector centre = new RawVector();
    private final RawVector place = new RawVector();
    private final IntList found = new IntList();
    private final IntList spent = new IntList();

    // The slots that the last check found to have crossed the edge.
    final IntList entered = new IntList();
    final IntList left = new IntList();

    // By seat.
    private final SeatLists rims = new SeatLists();
    private double[] ranges = new double[0];
    private double[] slack = new double[0];
    private long[] checkedIn = new long[0];

    Rims(World world) {
        store = world.store();
        locator = world.locator();
        motion = locator.motion();
    }

    /** Whether a body finds what it did in the last pass. After a crossing it must take those in this one. */
    Verdict check(int seat, int body) {
        if (seat % SEATS_FETCHED == 0) {
            rims.prefetch(seat, SEATS_FETCHED);
        }
        if (rims.length(seat) == SeatLists.FORGOTTEN
                || checkedIn[seat] != store.pass() - 1
                || motion.isDisturbed(body)) {
            return Verdict.UNKNOWN;
        }
        int bodySteps = motion.steps(body);
        slack[seat] -= (1 + bodySteps) * motion.longestStep();
        if (slack[seat] < 0) {
            return Verdict.UNKNOWN;
        }
        checkedIn[seat] = store.pass();
        motion.watch(outerEdge(ranges[seat]));
        spendMargins(seat, bodySteps);
        boolean crossed = spent.size() > 0 && findCrossings(seat, body);
        if (slack[seat] < 2 * motion.longestStep()) {
            // Renewed while it still holds, it costs no scan.
            trace(seat, body, ranges[seat]);
        }
        return crossed ? Verdict.CROSSED : Verdict.SAME;
    }

    /** Lists the entries whose margin is used up. It has no branch, since no one can predict what moves. */
    private void spendMargins(int seat, int bodySteps) {
        int[] rim = rims.items();
        spent.resize(0);
        int[] out = spent.reserve(rims.length(seat));
        int step = 2 * (1 + (int) (motion.longestStep() / ranges[seat] * UNITS));
        int count = 0;
        for (int at = rims.start(seat), end = at + rims.length(seat); at < end; at += WORDS) {
            int margin = rim[at + MARGIN] - step * (bodySteps + motion.steps(rim[at + SLOT]));
            rim[at + MARGIN] = margin;
            out[count] = at;
            count += margin >>> 31;
        }
        spent.resize(count);
    }

    private boolean findCrossings(int seat, int body) {
        int[] rim = rims.items();
        locator.place(body, centre);
        entered.resize(0);
        left.resize(0);
        for (int i = 0; i < spent.size(); i++) {
            int at = spent.get(i);
            int margin = margin(rim[at + SLOT], ranges[seat]);
            if (((margin ^ rim[at + MARGIN]) & 1) != 0) {
                ((margin & 1) != 0 ? entered : left).add(rim[at + SLOT]);
            }
            rim[at + MARGIN] = margin;
        }
        return entered.size() + left.size() > 0;
    }

    /** From the centre that was last set. It errs toward the edge. */
    private int margin(int slot, double range) {
        locator.place(slot, place);
        double squared = place.distanceSquared(centre);
        double gap = Math.abs(Math.sqrt(squared) - range) - rounding(range);
        int units = (int) (gap / range * UNITS);
        return 2 * Math.max(0, Math.min(units, (int) UNITS)) + (squared <= range * range ? 1 : 0);
    }

    /** What rounding can hide of the steps near the centre. */
    private double rounding(double range) {
        return ROUNDING * (Math.abs(centre.x) + Math.abs(centre.y) + Math.abs(centre.z) + range);
    }

    private static double outerEdge(double range) {
        return range * (1 + WIDEST / USABLE);
    }

    /** For a body whose finds are up to date in this pass, or are about to be. */
    void trace(int seat, int body, double range) {
        double width = range * (NARROWEST + (WIDEST - NARROWEST) * Schedule.spread(seat));
        locator.place(body, centre);
        if (!(rounding(range) < (1 - USABLE) * width && range > SHORTEST && range < LONGEST)) {
            return;
        }
        motion.watch(outerEdge(range));
        if (!motion.isDisturbed(body) && FEWEST_STEPS * motion.longestStep() < width) {
            findRim(seat, range, width);
            if (seat >= ranges.length) {
                ranges = Arrays.copyOf(ranges, 16 + 2 * seat);
                slack = Arrays.copyOf(slack, ranges.length);
                checkedIn = Arrays.copyOf(checkedIn, ranges.length);
            }
            ranges[seat] = range;
            slack[seat] = USABLE * width;
            checkedIn[seat] = store.pass();
        }
    }

    private void findRim(int seat, double range, double width) {
        double rounding = rounding(range);
        double unitsPerLength = UNITS / range;
        found.resize(0);
        locator.between(centre, range - width - rounding, range + width, found);
        int[] entries = found.array();
        for (int at = 0; at < found.size(); at += WORDS) {
            // The grid's own rounded distance settles nearly all, which spares fetching each one's place.
            double beyond = Math.sqrt(Float.intBitsToFloat(entries[at + MARGIN])) - range;
            int units = (int) ((Math.abs(beyond) - 2 * rounding) * unitsPerLength);
            int inRange = (int) (Double.doubleToRawLongBits(beyond) >>> 63);
            entries[at + MARGIN] = units > 0 ? 2 * units + inRange : margin(entries[at + SLOT], range);
        }
        rims.keep(seat, entries, found.size());
    }
}
