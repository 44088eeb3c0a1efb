package org.ciga.transport.internal.state;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one tick's changes to a snapshot, and makes the next from them, copying only the arrays that they touch.
 * Objects go by their place in the old snapshot, and new ones come after those.
 */
public final class SnapshotBuilder {
    private final int remembered;
    private final Snapshot last;
    private final Snapshot.Members old;
    private final List<Arrival> arrivals = new ArrayList<>(0);
    private final BitSet removed = new BitSet(0);
    private long[] masks;
    private Values @Nullable [] values;
    private Departures departures;

    private static final class Arrival {
        final Identity identity;
        final int number;
        Values values;
        long mask;

        Arrival(Identity identity, int number, Values values, long mask) {
            this.identity = identity;
            this.number = number;
            this.values = values;
            this.mask = mask;
        }
    }

    /** Of the objects that have left, at least the last {@code remembered} are kept. */
    public SnapshotBuilder(Snapshot last, int remembered) {
        this.remembered = remembered;
        this.last = last;
        old = last.members;
        masks = old.masks();
        departures = old.departures();
    }

    /** The same objects with an edition's values; or the snapshot itself, if it has just those. */
    public static Snapshot follow(Snapshot last, Edition edition) {
        int[] numbers = last.members.numbers();
        for (int i = 0; i < numbers.length; i++) {
            if (last.peek(i) != edition.get(numbers[i])) {
                return new Snapshot(last.members, edition);
            }
        }
        return last;
    }

    /** How many places there are. Removed objects keep theirs. */
    public int size() {
        return masks.length + arrivals.size();
    }

    private Arrival arrival(int place) {
        return arrivals.get(place - masks.length);
    }

    /** An object's number in its link's editions. */
    public int number(int place) {
        return place < masks.length ? old.numbers()[place] : arrival(place).number;
    }

    public Values values(int place) {
        if (place >= masks.length) {
            return arrival(place).values;
        }
        return values == null ? last.peek(place) : values[place];
    }

    public long mask(int place) {
        return place < masks.length ? masks[place] : arrival(place).mask;
    }

    /** Adds an object, and returns its place. */
    public int add(Identity identity, int number, Values state, long mask) {
        arrivals.add(new Arrival(identity, number, state, mask));
        return size() - 1;
    }

    public void setValues(int place, Values state) {
        if (place >= masks.length) {
            arrival(place).values = state;
        } else if (values(place) != state) {
            values = values == null ? last.values().clone() : values;
            values[place] = state;
        }
    }

    public void setMask(int place, long mask) {
        if (place >= masks.length) {
            arrival(place).mask = mask;
        } else if (masks[place] != mask) {
            masks = masks == old.masks() ? masks.clone() : masks;
            masks[place] = mask;
        }
    }

    public void remove(int place, boolean destroyed, double time) {
        // Trimming before a tick's first departure keeps all of that tick's, however many.
        if (removed.isEmpty()) {
            departures = departures.trimmed(remembered);
        }
        removed.set(place);
        Identity identity = place < masks.length ? old.identities()[place] : arrival(place).identity;
        departures = departures.plus(
                new Departures.Departure(new Sighting(identity, values(place), mask(place)), destroyed, time));
    }

    /** The next snapshot, in which objects keep the values that they have been given. */
    @SuppressWarnings("ReferenceEquality") // Members are shared, never compared.
    public Snapshot build() {
        Snapshot.Members members = members();
        Values[] kept = values == null ? last.values() : values;
        if (members.identities() == old.identities()) {
            return members == old && values == null ? last : new Snapshot(members, kept);
        }
        Values[] all = withoutGaps(kept, new Values[members.identities().length]);
        eachArrival((arrival, index) -> all[index] = arrival.values);
        return new Snapshot(members, all);
    }

    /** The next snapshot, in which every object has an edition's values. */
    @SuppressWarnings("ReferenceEquality")
    public Snapshot build(Edition edition) {
        Snapshot.Members members = members();
        return members == old ? follow(last, edition) : new Snapshot(members, edition);
    }

    private Snapshot.Members members() {
        if (arrivals.isEmpty() && removed.isEmpty()) {
            return masks == old.masks()
                    ? old
                    : new Snapshot.Members(old.identities(), masks, old.numbers(), departures);
        }
        int count = size() - removed.cardinality();
        Identity[] identities = withoutGaps(old.identities(), new Identity[count]);
        long[] keptMasks = withoutGaps(masks, new long[count]);
        int[] numbers = withoutGaps(old.numbers(), new int[count]);
        eachArrival((arrival, index) -> {
            identities[index] = arrival.identity;
            keptMasks[index] = arrival.mask;
            numbers[index] = arrival.number;
        });
        return new Snapshot.Members(identities, keptMasks, numbers, departures);
    }

    /** Copies the items of the old objects that stay. */
    private <T> T withoutGaps(T array, T into) {
        int kept = 0;
        for (int from = removed.nextClearBit(0); from < masks.length; ) {
            int gap = removed.nextSetBit(from);
            int to = gap < 0 ? masks.length : Math.min(gap, masks.length);
            System.arraycopy(array, from, into, kept, to - from);
            kept += to - from;
            from = removed.nextClearBit(to);
        }
        return into;
    }

    /** Gives each new object that stays its index in the next snapshot. */
    private void eachArrival(ObjIntConsumer<Arrival> action) {
        int index = masks.length - removed.get(0, masks.length).cardinality();
        for (int place = masks.length; place < size(); place++) {
            if (!removed.get(place)) {
                action.accept(arrival(place), index++);
            }
        }
    }
}
