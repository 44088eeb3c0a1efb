package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.IntList;

/** The list that each body's sensors last found. Each body has a seat here while a mind holds it. */
final class LastScans {
    private final IntList freeSeats = new IntList();
    private int seats;

    private final SeatLists lists = new SeatLists();
    private int[] scannedWith = new int[0];

    int takeSeat() {
        if (freeSeats.size() == 0 && seats == scannedWith.length) {
            scannedWith = Arrays.copyOf(scannedWith, 16 + 2 * seats);
        }
        return freeSeats.size() > 0 ? freeSeats.removeLast() : seats++;
    }

    void freeSeat(int seat) {
        forget(seat);
        freeSeats.add(seat);
    }

    /** For when what the body observes has been changed in another way than by a scan. */
    void forget(int seat) {
        scannedWith[seat] = 0;
    }

    boolean wasMadeBy(int seat, int sensors) {
        return scannedWith[seat] == sensors && lists.length(seat) != SeatLists.FORGOTTEN;
    }

    boolean isSame(int seat, int sensors, IntList list) {
        if (scannedWith[seat] != sensors || list.size() != lists.length(seat)) {
            return false;
        }
        int[] now = list.array();
        int[] before = lists.items();
        int start = lists.start(seat);
        int differing = 0;
        for (int i = 0; i < list.size(); i++) {
            differing |= now[i] ^ before[start + i];
        }
        return differing == 0;
    }

    int[] lists() {
        return lists.items();
    }

    int start(int seat) {
        return lists.start(seat);
    }

    void keep(int seat, int sensors, IntList list) {
        lists.keep(seat, list.array(), list.size());
        scannedWith[seat] = sensors;
    }
}
