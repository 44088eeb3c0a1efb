package org.ciga.physical.internal.sensing;

import java.util.Arrays;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.transport.internal.binary.FrameWriter;
import org.jspecify.annotations.Nullable;

/**
 * The entities that one body's sensors observe, and what its mind has been told of each.
 *
 * <p>A crowd's worth of this does not fit the processor's cache. So what most ticks need lies in one array, which is
 * fetched in one go, and the entities themselves are not touched.
 */
final class Observed {
    /** In place of the sensors' bits, for an entity whose end the body perceived. */
    static final int DESTROYED = 1 << 31;

    private static final int HIDDEN = -1;

    // The words of an entry.
    private static final int SLOT = 0;
    private static final int SEEN_BY = 1;
    private static final int NUMBER = 2;
    private static final int TOLD = 3;
    private static final int WORDS = 5;

    private final World world;
    private final Feed feed;
    private int[] entries = new int[0];
    int size;

    // The entries that a sensor may have gained or lost since the last report. In most ticks there are none, or one.
    private int firstChanged = Integer.MAX_VALUE;
    private int lastChanged = -1;

    private long lastFollowed = -1;

    /** Whether the feed counts what the mind is told as wanted in every tick. */
    private boolean standing;

    /** The sensors for which it was last worked out what the mind is told. */
    int[] toldFor = new int[0];

    /** The attributes on whose values it depends what the mind is told. */
    long[] tested = new long[0];

    @Nullable
    Detail[] details = new Detail[0];

    Observed(World world, Feed feed) {
        this.world = world;
        this.feed = feed;
    }

    int slot(int index) {
        return entries[WORDS * index + SLOT];
    }

    WorldEntity entity(int index) {
        return world.store().entity(slot(index));
    }

    /** The sensors that observed it at their last scan. */
    int seenBy(int index) {
        return entries[WORDS * index + SEEN_BY];
    }

    void setSeenBy(int index, int sensors) {
        entries[WORDS * index + SEEN_BY] = sensors;
        firstChanged = Math.min(firstChanged, index);
        lastChanged = Math.max(lastChanged, index);
    }

    int firstChanged() {
        return firstChanged;
    }

    int lastChanged() {
        return Math.min(lastChanged, size - 1);
    }

    /** Ends a report. */
    void forgetChanges() {
        firstChanged = Integer.MAX_VALUE;
        lastChanged = -1;
    }

    private void changeAll() {
        firstChanged = 0;
        lastChanged = Integer.MAX_VALUE;
    }

    /** Its number in the feed, while it is in the mind's view. */
    int number(int index) {
        return entries[WORDS * index + NUMBER];
    }

    /** The attributes that the mind knows. */
    long told(int index) {
        return (long) entries[WORDS * index + TOLD + 1] << 32 | (entries[WORDS * index + TOLD] & 0xFFFF_FFFFL);
    }

    void setTold(int index, long attributes) {
        if (standing) {
            feed.wantFromNowOn(number(index), told(index), attributes);
        }
        storeTold(index, attributes);
    }

    private void storeTold(int index, long attributes) {
        entries[WORDS * index + TOLD] = (int) attributes;
        entries[WORDS * index + TOLD + 1] = (int) (attributes >>> 32);
    }

    int indexOf(@Nullable WorldEntity entity) {
        int index = entity == null ? -1 : indexOf(entity.slot());
        return index >= 0 && entity(index) == entity ? index : -1;
    }

    private int indexOf(int slot) {
        for (int i = 0; i < size; i++) {
            if (slot(i) == slot) {
                return i;
            }
        }
        return -1;
    }

    void see(int slot, int sensor) {
        int index = indexOf(slot);
        if (index < 0) {
            add(slot, sensor);
        } else {
            setSeenBy(index, seenBy(index) | sensor);
        }
    }

    void unsee(int slot, int sensor) {
        int index = indexOf(slot);
        setSeenBy(index, seenBy(index) & ~sensor);
    }

    /** Takes from an array by slot which of a set of sensors observe each known entity, and wipes those marks. */
    void takeMarks(int[] marks, int sensors) {
        int differing = 0;
        for (int at = 0; at < WORDS * size; at += WORDS) {
            int now = (entries[at + SEEN_BY] & ~sensors) | marks[entries[at + SLOT]];
            marks[entries[at + SLOT]] = 0;
            differing |= now ^ entries[at + SEEN_BY];
            entries[at + SEEN_BY] = now;
        }
        if (differing != 0) {
            changeAll();
        }
    }

    void add(int slot, int sensors) {
        if (size == toldFor.length) {
            int capacity = 8 + size + size / 2;
            entries = Arrays.copyOf(entries, WORDS * capacity);
            toldFor = Arrays.copyOf(toldFor, capacity);
            tested = Arrays.copyOf(tested, capacity);
            details = Arrays.copyOf(details, capacity);
        }
        world.store().watch(slot);
        entries[WORDS * size + SLOT] = slot;
        entries[WORDS * size + NUMBER] = HIDDEN;
        setSeenBy(size, sensors);
        storeTold(size, 0);
        toldFor[size] = 0;
        size++;
    }

    /** Has the mind's view take the latest values of all that it knows. */
    void follow() {
        lastFollowed = feed.follow(lastFollowed);
        for (int i = standing ? size : 0; i < size; i++) {
            if (isShown(i)) {
                feed.want(number(i), told(i));
            }
        }
    }

    /** Only a body that is sure to sense in every tick may stand, or its link would be sent what it no longer perceives. */
    void setStanding(boolean now) {
        for (int i = 0; standing != now && i < size; i++) {
            if (isShown(i)) {
                feed.wantFromNowOn(number(i), standing ? told(i) : 0, now ? told(i) : 0);
            }
        }
        standing = now;
    }

    /**
     * Ends a scan by unseeing the removed entities that must not be in view: one that would only now appear, and one
     * whose id has passed to another that is observed.
     *
     * @param known the size before the scan
     * @return whether there were any
     */
    boolean unseeGhosts(int known) {
        boolean any = false;
        for (int i = 0; i < size; i++) {
            if (world.store().isRemoved(slot(i))
                    && (seenBy(i) & SensorSet.SELF) == 0
                    && (i >= known || isObserved(world.withId(entity(i).id())))) {
                setSeenBy(i, seenBy(i) & DESTROYED);
                any = true;
            }
        }
        return any;
    }

    private boolean isObserved(@Nullable WorldEntity entity) {
        int index = indexOf(entity);
        return index >= 0 && seenBy(index) != 0;
    }

    /** Drops the entities that no sensor observes any more, and tells the mind. */
    void dropUnobserved() {
        for (int i = lastChanged(); i >= firstChanged; i--) {
            if ((seenBy(i) & ~DESTROYED) == 0) {
                hide(i);
                drop(i);
            }
        }
    }

    /** Drops everything, and tells the mind. */
    void dropAll() {
        unseeAll();
        dropUnobserved();
    }

    /** Before a scan with other sensors, whose bits mean something else. */
    void unseeAll() {
        for (int i = 0; i < size; i++) {
            setSeenBy(i, seenBy(i) & DESTROYED);
        }
    }

    /** Drops everything, with no word to the mind. */
    void discard() {
        setStanding(false);
        while (size > 0) {
            if (isShown(size - 1)) {
                feed.release(number(size - 1));
            }
            drop(size - 1);
        }
    }

    private void drop(int index) {
        world.store().unwatch(slot(index));
        size--;
        System.arraycopy(entries, WORDS * size, entries, WORDS * index, WORDS);
        toldFor[index] = toldFor[size];
        tested[index] = tested[size];
        details[index] = details[size];
        details[size] = null;
    }

    /** Before a report of another kind, which must work everything out again. */
    void forgetReasons() {
        Arrays.fill(toldFor, 0);
        Arrays.fill(details, null);
        lastFollowed = -1;
        changeAll();
    }

    boolean isShown(int index) {
        return number(index) != HIDDEN;
    }

    /** Puts an entity in the mind's view, and returns whether it was not there yet. */
    boolean show(int index) {
        if (isShown(index)) {
            return false;
        }
        entries[WORDS * index + NUMBER] = feed.acquire(slot(index));
        return true;
    }

    /** Takes an entity out of the mind's view, if it is there. */
    void hide(int index) {
        if (isShown(index)) {
            feed.frame().leave(number(index), seenBy(index) == DESTROYED);
            feed.release(number(index));
            setTold(index, 0);
            entries[WORDS * index + NUMBER] = HIDDEN;
        }
    }

    /** The slots of those that no subscription matches. */
    int[] unwanted() {
        int[] slots = new int[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (!isShown(i)) {
                slots[count++] = slot(i);
            }
        }
        return Arrays.copyOf(slots, count);
    }

    void writeView(FrameWriter keyframe) {
        for (int i = 0; i < size; i++) {
            Detail detail = details[i];
            if (isShown(i) && detail == null) {
                keyframe.show(number(i), told(i));
            } else if (isShown(i) && detail != null) {
                keyframe.update(number(i), told(i), 0, detail.values, told(i) & detail.values.present());
            }
        }
    }
}
