package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.jspecify.annotations.Nullable;

/**
 * The entities that one body's sensors observe, and what its mind has been told of each. Parallel arrays, because this
 * is walked for every body in every tick, and must not touch the entities themselves.
 */
final class Observed {
    /** In place of the sensors' bits, for an entity whose end the body perceived. */
    static final int DESTROYED = 1 << 31;

    private static final int HIDDEN = -1;

    private final World world;
    private final Feed feed;

    int size;
    int[] slots = new int[0];

    /** The sensors that observed it at their last scan. */
    int[] seenBy = new int[0];

    /** The value of {@code seenBy} for which {@code told} was last worked out. */
    int[] toldFor = new int[0];

    /** Its number in the feed, while it is in the mind's view. */
    int[] numbers = new int[0];

    /** The attributes that the mind knows. */
    long[] told = new long[0];

    @Nullable
    Detail[] details = new Detail[0];

    Observed(World world, Feed feed) {
        this.world = world;
        this.feed = feed;
    }

    WorldEntity entity(int index) {
        return world.at(slots[index]);
    }

    int indexOf(WorldEntity entity) {
        for (int i = 0; i < size; i++) {
            if (slots[i] == entity.slot() && entity(i) == entity) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Forgets what these sensors observed, before they scan again.
     *
     * @param places scratch space by slot, shared by all bodies; an item counts only if {@code slots} points back at it
     */
    void beginScan(int sensors, int[] places) {
        for (int i = 0; i < size; i++) {
            places[slots[i]] = i;
            seenBy[i] &= ~sensors;
        }
    }

    void see(int slot, int sensor, int[] places) {
        int index = places[slot];
        if (index >= size || slots[index] != slot) {
            index = add(slot);
            places[slot] = index;
        }
        seenBy[index] |= sensor;
    }

    private int add(int slot) {
        if (size == slots.length) {
            int capacity = 8 + size + size / 2;
            slots = Arrays.copyOf(slots, capacity);
            seenBy = Arrays.copyOf(seenBy, capacity);
            toldFor = Arrays.copyOf(toldFor, capacity);
            numbers = Arrays.copyOf(numbers, capacity);
            told = Arrays.copyOf(told, capacity);
            details = Arrays.copyOf(details, capacity);
        }
        world.watch(slot);
        slots[size] = slot;
        seenBy[size] = 0;
        toldFor[size] = 0;
        numbers[size] = HIDDEN;
        told[size] = 0;
        return size++;
    }

    /**
     * Ends a scan by unseeing the removed entities that must not be in view: one that would only now appear, and one
     * whose id has passed to another that is observed.
     *
     * @param known the size before the scan
     */
    void unseeGhosts(int known, int[] places) {
        for (int i = 0; i < size; i++) {
            WorldEntity entity = entity(i);
            if (entity.isRemoved()
                    && (seenBy[i] & SensorSet.SELF) == 0
                    && (i >= known || isObserved(world.withId(entity.id()), places))) {
                seenBy[i] &= DESTROYED;
            }
        }
    }

    private boolean isObserved(@Nullable WorldEntity entity, int[] places) {
        int index = entity == null ? size : places[entity.slot()];
        return index < size && entity(index) == entity && seenBy[index] != 0;
    }

    /** Drops the entities that no sensor observes any more, and tells the mind. */
    void dropUnobserved() {
        for (int i = size - 1; i >= 0; i--) {
            if ((seenBy[i] & ~DESTROYED) == 0) {
                hide(i);
                drop(i);
            }
        }
    }

    /** Drops everything, with no word to the mind. */
    void discard() {
        while (size > 0) {
            if (isShown(size - 1)) {
                feed.release(numbers[size - 1]);
            }
            drop(size - 1);
        }
    }

    private void drop(int index) {
        world.unwatch(slots[index]);
        size--;
        slots[index] = slots[size];
        seenBy[index] = seenBy[size];
        toldFor[index] = toldFor[size];
        numbers[index] = numbers[size];
        told[index] = told[size];
        details[index] = details[size];
        details[size] = null;
    }

    boolean isShown(int index) {
        return numbers[index] != HIDDEN;
    }

    /** Puts an entity in the mind's view, and returns whether it was not there yet. */
    boolean show(int index) {
        if (isShown(index)) {
            return false;
        }
        numbers[index] = feed.acquire(entity(index));
        return true;
    }

    /** Takes an entity out of the mind's view, if it is there. */
    void hide(int index) {
        if (isShown(index)) {
            feed.frame().leave(numbers[index], seenBy[index] == DESTROYED);
            feed.release(numbers[index]);
            numbers[index] = HIDDEN;
            told[index] = 0;
        }
    }
}
