package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.Store;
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
    private final Store store;
    private final Feed feed;
    int size;
    int[] slots = new int[0];

    /** The sensors that observed it at their last scan. */
    int[] seenBy = new int[0];

    /** Its number in the feed, while it is in the mind's view. */
    int[] numbers = new int[0];

    /** The attributes that the mind knows. */
    long[] told = new long[0];

    /** The value of {@code seenBy} for which {@code told} was last worked out. */
    int[] toldFor = new int[0];

    /** The attributes on whose values it depends what the mind is told. */
    long[] tested = new long[0];

    @Nullable
    Detail[] details = new Detail[0];

    /** Whether {@code seenBy} has changed since the last report. In most ticks it has not, which saves two walks. */
    boolean changed;

    Observed(World world, Feed feed) {
        this.world = world;
        this.feed = feed;
        store = world.store();
    }

    WorldEntity entity(int index) {
        return store.entity(slots[index]);
    }

    int indexOf(@Nullable WorldEntity entity) {
        for (int i = 0; entity != null && i < size; i++) {
            if (slots[i] == entity.slot() && entity(i) == entity) {
                return i;
            }
        }
        return -1;
    }

    /** Takes what a set of sensors has just found, in place of what they found before. */
    void take(Finds finds, int sensors) {
        int[] foundBy = finds.foundBy;
        int known = 0;
        int differing = 0;
        for (int i = 0; i < size; i++) {
            int found = foundBy[slots[i]];
            foundBy[slots[i]] = 0;
            known += found == 0 ? 0 : 1;
            int now = (seenBy[i] & ~sensors) | found;
            differing |= now ^ seenBy[i];
            seenBy[i] = now;
        }
        changed |= differing != 0;
        for (int i = 0; known < finds.count; i++) {
            int slot = finds.slots.get(i);
            if (foundBy[slot] != 0) {
                add(slot, foundBy[slot]);
                foundBy[slot] = 0;
                known++;
            }
        }
    }

    private void add(int slot, int sensors) {
        if (size == slots.length) {
            int capacity = 8 + size + size / 2;
            slots = Arrays.copyOf(slots, capacity);
            seenBy = Arrays.copyOf(seenBy, capacity);
            numbers = Arrays.copyOf(numbers, capacity);
            told = Arrays.copyOf(told, capacity);
            toldFor = Arrays.copyOf(toldFor, capacity);
            tested = Arrays.copyOf(tested, capacity);
            details = Arrays.copyOf(details, capacity);
        }
        store.watch(slot);
        slots[size] = slot;
        seenBy[size] = sensors;
        numbers[size] = HIDDEN;
        told[size] = 0;
        toldFor[size] = 0;
        size++;
        changed = true;
    }

    /**
     * Ends a scan by unseeing the removed entities that must not be in view: one that would only now appear, and one
     * whose id has passed to another that is observed.
     *
     * @param known the size before the scan
     */
    void unseeGhosts(int known) {
        for (int i = 0; i < size; i++) {
            if (store.isRemoved(slots[i])
                    && (seenBy[i] & SensorSet.SELF) == 0
                    && (i >= known || isObserved(world.withId(entity(i).id())))) {
                setSeenBy(i, seenBy[i] & DESTROYED);
            }
        }
    }

    private boolean isObserved(@Nullable WorldEntity entity) {
        int index = indexOf(entity);
        return index >= 0 && seenBy[index] != 0;
    }

    void setSeenBy(int index, int sensors) {
        seenBy[index] = sensors;
        changed = true;
    }

    /** Drops the entities that no sensor observes any more, and tells the mind. */
    void dropUnobserved() {
        for (int i = changed ? size - 1 : -1; i >= 0; i--) {
            if ((seenBy[i] & ~DESTROYED) == 0) {
                hide(i);
                drop(i);
            }
        }
    }

    /** Drops everything, and tells the mind. */
    void dropAll() {
        Arrays.fill(seenBy, 0);
        changed = true;
        dropUnobserved();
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
        store.unwatch(slots[index]);
        size--;
        slots[index] = slots[size];
        seenBy[index] = seenBy[size];
        numbers[index] = numbers[size];
        told[index] = told[size];
        toldFor[index] = toldFor[size];
        tested[index] = tested[size];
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
        numbers[index] = feed.acquire(slots[index]);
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
