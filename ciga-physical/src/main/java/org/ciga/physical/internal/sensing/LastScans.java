package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.IntList;

/**
 * The list that each body's sensors last found. Each body has a seat here while a mind holds it.
 *
 * <p>All the lists share one array, in the order in which bodies sense, so a tick reads them as one stream. A list that
 * outgrows its room moves to the end. When there is none left there, all are forgotten, which only makes each body's
 * next scan take the longer way.
 */
final class LastScans {
    private final IntList freeSeats = new IntList();
    private int seats;
    private int[] lists = new int[0];
    private int used;

    // By seat.
    private int[] starts = new int[0];
    private int[] rooms = new int[0];
    private int[] scannedWith = new int[0];

    int takeSeat() {
        if (freeSeats.size() == 0 && seats == starts.length) {
            starts = Arrays.copyOf(starts, 16 + 2 * seats);
            rooms = Arrays.copyOf(rooms, starts.length);
            scannedWith = Arrays.copyOf(scannedWith, starts.length);
        }
        return freeSeats.size() > 0 ? freeSeats.removeLast() : seats++;
    }

    void freeSeat(int seat) {
        forget(seat);
        rooms[seat] = 0;
        freeSeats.add(seat);
    }

    /** For when what the body observes has been changed in another way than by a scan. */
    void forget(int seat) {
        scannedWith[seat] = 0;
    }

    boolean wasMadeBy(int seat, int sensors) {
        return scannedWith[seat] == sensors;
    }

    /** A list says how long each of its parts is, so one that starts like the last is the same. */
    boolean isSame(int seat, int sensors, IntList list) {
        if (!wasMadeBy(seat, sensors) || list.size() > rooms[seat]) {
            return false;
        }
        int[] now = list.array();
        int start = starts[seat];
        int differing = 0;
        for (int i = 0; i < list.size(); i++) {
            differing |= now[i] ^ lists[start + i];
        }
        return differing == 0;
    }

    int[] lists() {
        return lists;
    }

    int start(int seat) {
        return starts[seat];
    }

    void keep(int seat, int sensors, IntList list) {
        if (list.size() > rooms[seat]) {
            int room = list.size() + list.size() / 4 + 8;
            if (used + room > lists.length) {
                startAfresh(room);
            }
            starts[seat] = used;
            rooms[seat] = room;
            used += room;
        }
        System.arraycopy(list.array(), 0, lists, starts[seat], list.size());
        scannedWith[seat] = sensors;
    }

    private void startAfresh(int more) {
        int needed = 2 * (Arrays.stream(rooms).sum() + more);
        if (needed > lists.length) {
            lists = Arrays.copyOf(lists, Math.max(needed, used + more));
        } else {
            Arrays.fill(starts, 0);
            Arrays.fill(rooms, 0);
            Arrays.fill(scannedWith, 0);
            used = 0;
        }
    }
}
