package org.ciga.transport.internal.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.protocol.Change;

/**
 * A body's view at the end of a tick, with objects in the order in which they appeared. Immutable.
 *
 * <p>A mind pays only for what it reads. The values are picked out of the link's edition when first needed, and object
 * percepts are the differences between two snapshots, so for a slow mind they merge to the latest state with no queue.
 */
public final class Snapshot {
    public static final Snapshot EMPTY = new Snapshot(Members.NONE, new Values[0]);

    /** Who is in view. Successive snapshots share it for as long as only values change. */
    @SuppressWarnings("ArrayRecordComponent") // Never written once made, and never compared.
    record Members(Identity[] identities, long[] masks, int[] numbers, Departures departures) {
        static final Members NONE = new Members(new Identity[0], new long[0], new int[0], Departures.NONE);
    }

    final Members members;

    /** An {@link Edition}, until the values have been picked out of it; and then those. */
    private volatile Object pins;

    Snapshot(Members members, Values[] values) {
        this.members = members;
        pins = values;
    }

    Snapshot(Members members, Edition edition) {
        this.members = members;
        pins = edition;
    }

    /** Lets go of the edition, which holds the whole link's objects and so must not be kept for long. */
    public void settle() {
        values();
    }

    Values[] values() {
        Object pinned = pins;
        if (!(pinned instanceof Edition edition)) {
            return (Values[]) pinned;
        }
        int[] numbers = members.numbers;
        Values[] values = new Values[numbers.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = edition.get(numbers[i]);
        }
        pins = values;
        return values;
    }

    /** One object's values, leaving the others unpicked. */
    Values peek(int index) {
        Object pinned = pins;
        return pinned instanceof Edition edition ? edition.get(members.numbers[index]) : ((Values[]) pinned)[index];
    }

    public int size() {
        return members.identities.length;
    }

    public Sighting get(int index) {
        return new Sighting(members.identities[index], values()[index], members.masks[index]);
    }

    /** The index of the object with this id, or -1. */
    public int indexOf(String id) {
        for (int i = 0; i < size(); i++) {
            if (members.identities[i].id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    public Departures departures() {
        return members.departures;
    }

    /** The part of this view that passes a test. */
    public Snapshot only(Predicate<Sighting> wanted) {
        Identity[] identities = new Identity[size()];
        Values[] values = new Values[size()];
        long[] masks = new long[size()];
        int kept = 0;
        for (int i = 0; i < identities.length; i++) {
            Sighting object = get(i);
            if (wanted.test(object)) {
                identities[kept] = object.identity();
                values[kept] = object.values();
                masks[kept++] = object.mask();
            }
        }
        return kept == size()
                ? this
                : new Snapshot(
                        new Members(
                                Arrays.copyOf(identities, kept),
                                Arrays.copyOf(masks, kept),
                                new int[kept],
                                departures()),
                        Arrays.copyOf(values, kept));
    }

    /** What turns an earlier snapshot into this one. Objects that left come first, since an id may be reused. */
    @SuppressWarnings("ReferenceEquality") // Only a short cut; equal ones that it misses are looked up.
    public List<ObjectChange> changesSince(Snapshot earlier) {
        List<ObjectChange> changes = new ArrayList<>();
        Identity[] identities = members.identities;
        Map<Identity, Integer> unmatched = new LinkedHashMap<>(0);
        // Those that stayed are nearly always in the same order, and need no look-up.
        int next = 0;
        for (int was = 0; was < earlier.size(); was++) {
            if (next < identities.length && identities[next] == earlier.members.identities[was]) {
                addChange(next++, earlier, was, changes);
            } else {
                unmatched.put(earlier.members.identities[was], was);
            }
        }
        for (; next < identities.length; next++) {
            Integer was = unmatched.remove(identities[next]);
            if (was == null) {
                Sighting sighting = get(next);
                changes.add(new ObjectChange(Change.APPEARED, sighting, sighting.known(), 0));
            } else {
                addChange(next, earlier, was, changes);
            }
        }
        if (!unmatched.isEmpty()) {
            Set<Identity> destroyed = departures().destroyedSince(earlier.departures());
            List<ObjectChange> gone = new ArrayList<>();
            unmatched.forEach((identity, was) -> gone.add(new ObjectChange(
                    destroyed.contains(identity) ? Change.DESTROYED : Change.DISAPPEARED, earlier.get(was), 0, 0)));
            changes.addAll(0, gone);
        }
        return changes;
    }

    private void addChange(int index, Snapshot earlier, int was, List<ObjectChange> changes) {
        Values now = values()[index];
        Values before = earlier.values()[was];
        if (now == before && members.masks[index] == earlier.members.masks[was]) {
            return;
        }
        long known = members.masks[index] & now.present();
        long knownBefore = earlier.members.masks[was] & before.present();
        long updated = (known & ~knownBefore) | now.differences(before, known & knownBefore);
        long lost = knownBefore & ~known;
        if ((updated | lost) != 0) {
            changes.add(new ObjectChange(Change.CHANGED, get(index), updated, lost));
        }
    }
}
