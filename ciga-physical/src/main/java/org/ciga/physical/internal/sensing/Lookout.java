package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Locator;
import org.ciga.physical.internal.world.World;

/**
 * Runs one body's sensors, and keeps its {@link Observed} in step with what they find.
 *
 * <p>From one tick to the next they find nearly the same, in nearly the same order. So it keeps their last list, and
 * applies only the differences. In most ticks there are none, and that short list is all that is fetched from memory.
 */
final class Lookout {
    private final Sensing sensing;
    private final Observed observed;
    private int[] lastList = new int[0];

    /** The sensors that made the last list; none if {@code observed} has since been changed in another way. */
    private int lastScanned;

    Lookout(Sensing sensing, Observed observed) {
        this.sensing = sensing;
        this.observed = observed;
    }

    void forgetLastScan() {
        lastScanned = 0;
    }

    /** Scans with a set of sensors, and returns false if they certainly found just what they did before. */
    boolean scan(int body, SensorSet sensors, int due) {
        World world = sensing.world;
        IntList list = sensing.finds.list;
        sensing.tally.add(Counter.BODIES_SENSED, 1);
        if (!world.locator().isComplete()) {
            locateView(body, world.locator());
        }
        runSensors(body, sensors, due);
        boolean mayHaveGhosts =
                world.hasEndsInPass() || ((sensors.all() & ~due) != 0 && world.store().hasWatchedEnds());
        if (due == lastScanned
                && !mayHaveGhosts
                && list.size() <= lastList.length
                && Arrays.equals(list.array(), 0, list.size(), lastList, 0, list.size())) {
            return false;
        }
        int known = observed.size;
        if (due != lastScanned || !takeDifferences(sensors, due)) {
            takeAll(body, sensors, due);
        }
        if (list.size() > lastList.length) {
            lastList = new int[list.size() + list.size() / 4 + 8];
        }
        System.arraycopy(list.array(), 0, lastList, 0, list.size());
        lastScanned = mayHaveGhosts && observed.unseeGhosts(known) ? 0 : due;
        return true;
    }

    /** So that a spatial index which is behind cannot lose what is still in range. */
    private void locateView(int body, Locator locator) {
        locator.locate(body);
        for (int i = 0; i < observed.size; i++) {
            locator.locate(observed.slot(i));
        }
    }

    private void runSensors(int body, SensorSet sensors, int due) {
        Finds finds = sensing.finds;
        finds.list.resize(0);
        for (int sensor = 0; sensor < sensors.size(); sensor++) {
            if ((due & SensorSet.bit(sensor)) != 0) {
                int start = finds.startSensor();
                sensing.scanner.run(body, sensors, sensor);
                finds.endSensor(start);
            }
        }
    }

    /** Returns false, having perhaps done part of the work, if there are too many. */
    private boolean takeDifferences(SensorSet sensors, int due) {
        Finds finds = sensing.finds;
        int part = 0;
        int lastPart = 0;
        for (int rest = due & sensors.all() & ~SensorSet.SELF; rest != 0; rest &= rest - 1) {
            if (!finds.compare(lastList, lastPart, part)) {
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
            lastPart += 1 + lastList[lastPart];
        }
        return true;
    }

    /** Marks every find in an array by slot, which needs no sorting and no hashing, and wipes the marks as it reads them. */
    private void takeAll(int body, SensorSet sensors, int due) {
        IntList list = sensing.finds.list;
        int[] marks = sensing.finds.marks(sensing.world.store().slots());
        marks[body] = SensorSet.SELF;
        int part = 0;
        for (int rest = due & sensors.all() & ~SensorSet.SELF; rest != 0; rest &= rest - 1) {
            for (int i = 1; i <= list.get(part); i++) {
                marks[list.get(part + i)] |= Integer.lowestOneBit(rest);
            }
            part += 1 + list.get(part);
        }
        observed.takeMarks(marks, due);
        addIfMarked(body, marks);
        for (part = 0; part < list.size(); part += 1 + list.get(part)) {
            for (int i = 1; i <= list.get(part); i++) {
                addIfMarked(list.get(part + i), marks);
            }
        }
    }

    private void addIfMarked(int slot, int[] marks) {
        if (marks[slot] != 0) {
            observed.add(slot, marks[slot]);
            marks[slot] = 0;
        }
    }
}
