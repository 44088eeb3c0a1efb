package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.IntList;

/** What the sensors of one body have found in the scan that is under way. One is shared by all bodies. */
final class Finds {
    /** Beyond this many differences from the last scan, marking every find is quicker than searching for each. */
    private static final int FEW = 12;

    /** For each sensor that has scanned: how many slots it found, and then those. */
    final IntList list = new IntList();

    /** Scratch space by slot, all zero between scans. */
    private int[] marks = new int[0];

    // What one sensor's list has gained and lost.
    final IntList gained = new IntList();
    final IntList lost = new IntList();

    /** Starts a sensor's part of the list, and returns what {@link #endSensor} takes. */
    int startSensor() {
        list.add(0);
        return list.size();
    }

    void endSensor(int start) {
        list.set(start - 1, list.size() - start);
    }

    int[] marks(int slots) {
        if (marks.length < slots) {
            marks = new int[2 * slots];
        }
        return marks;
    }

    /**
     * Works out how one sensor's part of this list differs from its part of an earlier one, or returns false if that is
     * by more than a few slots. The two are nearly the same, so it skips from one mismatch to the next, many slots at a
     * time. A slot that has only changed its place is neither gained nor lost.
     */
    boolean compare(int[] earlier, int earlierPart, int part) {
        int[] now = list.array();
        int old = earlierPart + 1;
        int oldEnd = old + earlier[earlierPart];
        int at = part + 1;
        int end = at + now[part];
        gained.resize(0);
        lost.resize(0);
        for (int same; (same = Arrays.mismatch(earlier, old, oldEnd, now, at, end)) >= 0; ) {
            old += same;
            at += same;
            boolean onlyLost = at == end || (old + 1 < oldEnd && earlier[old + 1] == now[at]);
            boolean onlyGained = !onlyLost && (old == oldEnd || (at + 1 < end && now[at + 1] == earlier[old]));
            if (!onlyGained) {
                note(earlier[old++], lost, gained);
            }
            if (!onlyLost) {
                note(now[at++], gained, lost);
            }
            if (gained.size() + lost.size() > FEW) {
                return false;
            }
        }
        return true;
    }

    private static void note(int slot, IntList into, IntList opposite) {
        if (!opposite.removeAny(slot)) {
            into.add(slot);
        }
    }

    /** Whether a sensor's part of the list has a slot. A sensor of the game's may find one twice. */
    boolean has(int part, int slot) {
        return list.indexOf(slot, part + 1, part + 1 + list.get(part)) >= 0;
    }
}
