package org.ciga.transport.internal.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ciga.protocol.Change;

/**
 * A body's view at the end of a tick, with objects in the order in which they appeared. Immutable.
 *
 * <p>Object percepts are the differences between two snapshots. So they cost nothing until a mind reads them, and for
 * a slow mind they merge to the latest state with no queue.
 */
public final class Snapshot {
    public static final Snapshot EMPTY = new Snapshot(new Identity[0], new Values[0], new long[0], Departures.NONE);

    // Successive snapshots share each of these arrays for as long as its content stays the same.
    final Identity[] identities;
    final Values[] values;
    final long[] masks;
    private final Departures departures;

    Snapshot(Identity[] identities, Values[] values, long[] masks, Departures departures) {
        this.identities = identities;
        this.values = values;
        this.masks = masks;
        this.departures = departures;
    }

    public int size() {
        return identities.length;
    }

    public Sighting get(int index) {
        return new Sighting(identities[index], values[index], masks[index]);
    }

    /** The index of the object with this id, or -1. */
    public int indexOf(String id) {
        for (int i = 0; i < identities.length; i++) {
            if (identities[i].id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    public Departures departures() {
        return departures;
    }

    /** The part of this view that passes a test. */
    public Snapshot only(Predicate<Sighting> wanted) {
        int[] kept = IntStream.range(0, size()).filter(i -> wanted.test(get(i))).toArray();
        return new Snapshot(
                Arrays.stream(kept).mapToObj(i -> identities[i]).toArray(Identity[]::new),
                Arrays.stream(kept).mapToObj(i -> values[i]).toArray(Values[]::new),
                Arrays.stream(kept).mapToLong(i -> masks[i]).toArray(),
                departures);
    }

    /** What turns an earlier snapshot into this one. Objects that left come first, since an id may be reused. */
    public List<ObjectChange> changesSince(Snapshot earlier) {
        List<ObjectChange> changes = new ArrayList<>();
        if (Arrays.equals(identities, earlier.identities)) {
            for (int i = 0; i < size(); i++) {
                addChange(i, earlier, i, changes);
            }
            return changes;
        }
        Map<Identity, Integer> before = new LinkedHashMap<>();
        for (int i = 0; i < earlier.size(); i++) {
            before.put(earlier.identities[i], i);
        }
        for (int i = 0; i < size(); i++) {
            Integer was = before.remove(identities[i]);
            if (was == null) {
                Sighting sighting = get(i);
                changes.add(new ObjectChange(Change.APPEARED, sighting, sighting.known(), 0));
            } else {
                addChange(i, earlier, was, changes);
            }
        }
        Set<Identity> destroyed = departures.destroyedSince(earlier.departures);
        List<ObjectChange> gone = new ArrayList<>();
        before.forEach((identity, was) -> gone.add(new ObjectChange(
                destroyed.contains(identity) ? Change.DESTROYED : Change.DISAPPEARED, earlier.get(was), 0, 0)));
        changes.addAll(0, gone);
        return changes;
    }

    private void addChange(int index, Snapshot earlier, int was, List<ObjectChange> changes) {
        if (values[index] == earlier.values[was] && masks[index] == earlier.masks[was]) {
            return;
        }
        long known = masks[index] & values[index].present();
        long knownBefore = earlier.masks[was] & earlier.values[was].present();
        long updated = (known & ~knownBefore) | values[index].differences(earlier.values[was], known & knownBefore);
        long lost = knownBefore & ~known;
        if ((updated | lost) != 0) {
            changes.add(new ObjectChange(Change.CHANGED, get(index), updated, lost));
        }
    }
}
