package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.Prefetch;

/**
 * A list of ints for each seat.
 *
 * <p>All the lists share one array, in the order in which bodies sense, so a tick reads them as one stream. A list that
 * outgrows its room moves to the end. When there is none left there, all are forgotten, so they must be of a kind that
 * can be worked out again.
 */
final class SeatLists {
    static final int FORGOTTEN = -1;

    private int[] items = new int[0];
    private int used;
    private final Prefetch prefetch = new Prefetch();

    // By seat.
    private int[] starts = new int[0];
    private int[] rooms = new int[0];
    private int[] lengths = new int[0];

    int[] items() {
        return items;
    }

    int start(int seat) {
        return starts[seat];
    }

    int length(int seat) {
        return seat < lengths.length ? lengths[seat] : FORGOTTEN;
    }

    /** Fetches the lists of some seats, which lie apart once they have outgrown their first room. */
    void prefetch(int firstSeat, int seats) {
        long words = 0;
        for (int seat = firstSeat, end = Math.min(firstSeat + seats, lengths.length); seat < end; seat++) {
            int length = lengths[seat];
            words += length > 0
                    ? items[starts[seat]] + items[starts[seat] + length / 2] + items[starts[seat] + length - 1]
                    : 0;
        }
        prefetch.keep(words);
    }

    void keep(int seat, int[] list, int length) {
        if (seat >= starts.length) {
            int known = starts.length;
            starts = Arrays.copyOf(starts, 16 + 2 * seat);
            rooms = Arrays.copyOf(rooms, starts.length);
            lengths = Arrays.copyOf(lengths, starts.length);
            Arrays.fill(lengths, known, lengths.length, FORGOTTEN);
        }
        if (length > rooms[seat]) {
            int room = length + length / 4 + 8;
            if (used + room > items.length) {
                makeRoom(room);
            }
            starts[seat] = used;
            rooms[seat] = room;
            used += room;
        }
        System.arraycopy(list, 0, items, starts[seat], length);
        lengths[seat] = length;
    }

    private void makeRoom(int more) {
        int needed = 2 * (Arrays.stream(rooms).sum() + more);
        if (needed > items.length) {
            items = Arrays.copyOf(items, Math.max(needed, used + more));
        } else {
            Arrays.fill(starts, 0);
            Arrays.fill(rooms, 0);
            Arrays.fill(lengths, FORGOTTEN);
            used = 0;
        }
    }
}
