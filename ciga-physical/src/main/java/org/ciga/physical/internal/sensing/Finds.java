package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.IntList;

/**
 * What the sensors of one body have found in the scan that is under way. One is shared by all bodies. It marks finds in
 * an array by slot, which the body's {@link Observed} wipes as it reads, so a scan needs no sorting and no hashing.
 */
final class Finds {
    /** Each slot once for each sensor that found it. */
    final IntList slots = new IntList();

    /** By slot, the sensors that found it; all zero between scans. */
    int[] foundBy = new int[0];

    /** How many different slots there are. */
    int count;

    private int marked;

    void clear() {
        slots.resize(0);
        count = 0;
        marked = 0;
    }

    /** Credits a sensor with the slots that were added since the last call. */
    void mark(int sensor, int slotsInWorld) {
        if (foundBy.length < slotsInWorld) {
            foundBy = Arrays.copyOf(foundBy, 2 * slotsInWorld);
        }
        int[] marks = foundBy;
        int fresh = 0;
        for (int i = marked; i < slots.size(); i++) {
            int slot = slots.get(i);
            fresh += marks[slot] == 0 ? 1 : 0;
            marks[slot] |= sensor;
        }
        count += fresh;
        marked = slots.size();
    }
}
