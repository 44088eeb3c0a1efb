package org.ciga.physical.internal.sensing;

import org.ciga.physical.counting.Counter;
import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Locator;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.sensing.Sight;
import org.jspecify.annotations.Nullable;

/**
 * Runs a body's sensors, and keeps its {@link Observed} in step with what they find. One serves all bodies in turn.
 *
 * <p>From one tick to the next they find nearly the same, in nearly the same order. So only the differences from their
 * last list are applied, and in most ticks there are none.
 */
final class Lookout {
    private final World world;
    private final Tally tally;
    private final LastScans last;
    private final Finds finds = new Finds();
    private final Scanner scanner;
    private final Rims rims;

    /** The sensors that have run, and whose finds wait to be applied. The game may have swapped them meanwhile. */
    private @Nullable SensorSet waiting;

    /** Whether what waits is the crossings of a rim, and no finds. */
    private boolean crossingsWait;

    Lookout(World world, LastScans last, Tally tally) {
        this.world = world;
        this.last = last;
        this.tally = tally;
        scanner = new Scanner(world, finds.list, false);
        rims = new Rims(world);
    }

    /** Whether all of a body's sensors find just what they did in the last pass. If not, {@link #scan} must come next. */
    boolean findsTheSame(int seat, int body, SensorSet sensors) {
        Rims.Verdict verdict = world.hasEndsInPass() ? Rims.Verdict.UNKNOWN : rims.check(seat, body);
        if (verdict != Rims.Verdict.UNKNOWN) {
            tally.add(Counter.BODIES_SENSED, 1);
            if (verdict == Rims.Verdict.CROSSED) {
                waiting = sensors;
                crossingsWait = true;
            }
            return verdict == Rims.Verdict.SAME;
        }
        runSensors(body, sensors, sensors.all());
        // Only the stock sight is sure to scan in the same way in every tick.
        if (sensors.size() == 1 && sensors.get(0) instanceof Sight && !Double.isNaN(scanner.plainRange)) {
            rims.trace(seat, body, scanner.plainRange);
        }
        boolean same = !world.hasEndsInPass()
                && (last.isSame(seat, sensors.all(), finds.list) || keepIfOnlyReordered(seat, sensors));
        if (!same) {
            waiting = sensors;
            crossingsWait = false;
        }
        return same;
    }

    private boolean keepIfOnlyReordered(int seat, SensorSet sensors) {
        int part = 0;
        int lastPart = last.start(seat);
        boolean same = last.wasMadeBy(seat, sensors.all());
        for (int sensor = 0; same && sensor < sensors.size(); sensor++) {
            same = finds.compare(last.lists(), lastPart, part) && finds.gained.size() + finds.lost.size() == 0;
            part += 1 + finds.list.get(part);
            lastPart += 1 + last.lists()[lastPart];
        }
        if (same) {
            last.keep(seat, sensors.all(), finds.list);
        }
        return same;
    }

    void scan(int seat, int body, SensorSet sensors, int due, Observed observed) {
        boolean waits = waiting == sensors;
        waiting = null;
        if (waits && crossingsWait) {
            takeCrossings(observed);
            last.forget(seat);
            return;
        }
        if (!waits) {
            locateView(body, observed);
            runSensors(body, sensors, due);
        }
        int known = observed.size;
        if (!last.isSame(seat, due, finds.list)) {
            if (!last.wasMadeBy(seat, due) || !takeDifferences(last.start(seat), due, observed)) {
                takeAll(body, due, observed);
            }
            last.keep(seat, due, finds.list);
        }
        boolean someRest = (sensors.all() & ~due) != 0;
        if ((world.hasEndsInPass() || (someRest && world.store().hasWatchedEnds())) && observed.unseeGhosts(known)) {
            last.forget(seat);
        }
    }

    private void takeCrossings(Observed observed) {
        for (int i = 0; i < rims.left.size(); i++) {
            observed.unsee(rims.left.get(i), SensorSet.bit(0));
        }
        for (int i = 0; i < rims.entered.size(); i++) {
            observed.see(rims.entered.get(i), SensorSet.bit(0));
        }
    }

    /** So that a spatial index which is behind cannot lose what is still in range. */
    private void locateView(int body, Observed observed) {
        Locator locator = world.locator();
        if (!locator.isComplete()) {
            locator.locate(body);
            for (int i = 0; i < observed.size; i++) {
                locator.locate(observed.slot(i));
            }
        }
    }

    private void runSensors(int body, SensorSet sensors, int due) {
        tally.add(Counter.BODIES_SENSED, 1);
        finds.list.resize(0);
        for (int sensor = 0; sensor < sensors.size(); sensor++) {
            if ((due & SensorSet.bit(sensor)) != 0) {
                int start = finds.startSensor();
                scanner.run(body, sensors, sensor);
                finds.endSensor(start);
            }
        }
    }

    /** Returns false, having perhaps done part of the work, if there are too many. */
    private boolean takeDifferences(int lastStart, int due, Observed observed) {
        int part = 0;
        int lastPart = lastStart;
        for (int rest = due & ~SensorSet.SELF; rest != 0; rest &= rest - 1) {
            if (!finds.compare(last.lists(), lastPart, part)) {
                return false;
            }
            for (int i = 0; i < finds.lost.size(); i++) {
                if (!finds.has(part, finds.lost.get(i))) {
                    observed.unsee(finds.lost.get(i), Integer.lowestOneBit(rest));
                }
            }
            for (int i = 0; i < finds.gained.size(); i++) {
                observed.see(finds.gained.get(i), Integer.lowestOneBit(rest));
            }
            part += 1 + finds.list.get(part);
            lastPart += 1 + last.lists()[lastPart];
        }
        return true;
    }

    /** Marks every find in an array by slot, which needs no sorting and no hashing, and wipes the marks as it reads them. */
    private void takeAll(int body, int due, Observed observed) {
        IntList list = finds.list;
        int[] marks = finds.marks(world.store().slots());
        marks[body] = SensorSet.SELF;
        IntList toldToAll = world.toldToAll();
        for (int i = 0; i < toldToAll.size(); i++) {
            marks[toldToAll.get(i)] = SensorSet.SELF;
        }
        int part = 0;
        for (int rest = due & ~SensorSet.SELF; rest != 0; rest &= rest - 1) {
            for (int i = 1; i <= list.get(part); i++) {
                marks[list.get(part + i)] |= Integer.lowestOneBit(rest);
            }
            part += 1 + list.get(part);
        }
        observed.takeMarks(marks, due);
        addIfMarked(body, marks, observed);
        for (int i = 0; i < toldToAll.size(); i++) {
            addIfMarked(toldToAll.get(i), marks, observed);
        }
        for (part = 0; part < list.size(); part += 1 + list.get(part)) {
            for (int i = 1; i <= list.get(part); i++) {
                addIfMarked(list.get(part + i), marks, observed);
            }
        }
    }

    private static void addIfMarked(int slot, int[] marks, Observed observed) {
        if (marks[slot] != 0) {
            observed.add(slot, marks[slot]);
            marks[slot] = 0;
        }
    }
}
