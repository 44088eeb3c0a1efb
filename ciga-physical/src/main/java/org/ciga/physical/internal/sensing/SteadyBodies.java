package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The short way through a tick, for a body that senses in every tick and is told of objects by their class alone. If
 * its sensors find what they did before, it has nothing to do but follow its link's table.
 *
 * <p>That is most bodies of a crowd in most ticks. All that it takes is in these few arrays, by seat, so such a body's
 * own objects, which lie all over the heap, are not touched.
 */
public final class SteadyBodies {
    /** In place of the seat of a body that is not steady. */
    public static final int NO_SEAT = -1;

    private final Lookout lookout;
    private int[] slots = new int[0];
    private int[] bodyNumbers = new int[0];
    private @Nullable SensorSet[] sensors = new SensorSet[0];
    private @Nullable Feed[] feeds = new Feed[0];

    SteadyBodies(Lookout lookout) {
        this.lookout = lookout;
    }

    void put(int seat, int slot, SensorSet sensorSet, Feed feed, int bodyNumber) {
        if (seat >= slots.length) {
            slots = Arrays.copyOf(slots, 16 + 2 * seat);
            bodyNumbers = Arrays.copyOf(bodyNumbers, slots.length);
            sensors = Arrays.copyOf(sensors, slots.length);
            feeds = Arrays.copyOf(feeds, slots.length);
        }
        slots[seat] = slot;
        bodyNumbers[seat] = bodyNumber;
        sensors[seat] = sensorSet;
        feeds[seat] = feed;
    }

    void remove(int seat) {
        if (seat < slots.length) {
            sensors[seat] = null;
            feeds[seat] = null;
        }
    }

    /** Does a body's whole tick and returns true; or else its processor must sense next, and goes on from this scan. */
    public boolean senseIfUnchanged(int seat, boolean turn) {
        Feed feed = Objects.requireNonNull(feeds[seat]);
        if (!feed.isOpen() || !lookout.findsTheSame(seat, slots[seat], Objects.requireNonNull(sensors[seat]))) {
            return false;
        }
        feed.frame().onlyFollow(bodyNumbers[seat], turn);
        return true;
    }
}
