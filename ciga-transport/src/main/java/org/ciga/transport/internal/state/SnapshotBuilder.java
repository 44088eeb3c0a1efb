package org.ciga.transport.internal.state;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Makes each snapshot of one body from the last, copying only the arrays that a tick changes. */
public final class SnapshotBuilder {
    private Snapshot last = Snapshot.EMPTY;
    private Identity[] identities = last.identities;
    private Values[] values = last.values;
    private long[] masks = last.masks;
    private Departures departures = last.departures();
    private int size;
    private final BitSet removed = new BitSet();
    // Flags, so that a tick which only brings new versions fetches no other array from memory.
private boolean anyRemoved;
private boolean anyAdded;
private boolean changed;

    /** How many places there are. Removed objects keep theirs until {@link #build}. */
    public int size() {
        return size;
    }

    public Snapshot last() { return last; }

public Values values(int index) {
        return values[index];
    }

    public long mask(int index) {
        return masks[index];
    }

    /** Adds an object, and returns its place. */
    public int add(Identity identity, Values state, long mask) {
        // A snapshot's arrays are always full, so growing also stops sharing them. Most ticks add just one object.
        if (size == identities.length) {
            resize(size < last.size() + 4 ? size + 1 : size + size / 2);
        }
        identities[size] = identity;
        values[size] = state;
        masks[size] = mask;
        anyAdded = true; changed = true; return size++;
    }

    public void setValues(int index, Values state) {
        if (values[index] != state) {
            values = values == last.values ? values.clone() : values;
            values[index] = state; changed = true; }
    }

    /** Gives each object the version that a table has under its number. There must be no gaps. */
    public void follow(Values[] table, int[] numbers) {
        int same = 0;
        while (same < size && values[same] == table[numbers[same]]) {
            same++;
        }
        if (same < size) {
            Values[] next = new Values[size];
            for (int i = 0; i < next.length; i++) {
                next[i] = table[numbers[i]];
            }
            values = next; changed = true;
        }
    }

    public void setMask(int index, long mask) {
        if (masks[index] != mask) {
            masks = masks == last.masks ? masks.clone() : masks;
            masks[index] = mask; changed = true; }
    }

    public void remove(int index, boolean destroyed, double time) {
        // Trimming before a tick's first departure keeps all of that tick's, however many.
        if (!anyRemoved) {
            departures = departures.trimmed();
        }
        removed.set(index);
        anyRemoved = true; changed = true;
        Sighting sighting = new Sighting(identities[index], values[index], masks[index]);
        departures = departures.plus(new Departures.Departure(sighting, destroyed, time));
    }

    /** The next snapshot, which is the last one itself if nothing changed. */
    public Snapshot build() {
        closeGaps(null);
        if (anyAdded && size != identities.length) {
            resize(size);
        }
        if (changed) { anyAdded = false; changed = false;
            last = new Snapshot(identities, values, masks, departures);
        }
        return last;
    }

    /** Moves objects up into the places of removed ones, and the items of the caller's own array with them. */
    public void closeGaps(int @Nullable [] alongside) {
        if (!anyRemoved) {
            return;
        }
        int left = size - removed.cardinality();
        identities = withoutGaps(identities, new Identity[left]);
        values = withoutGaps(values, new Values[left]);
        masks = withoutGaps(masks, new long[left]);
        if (alongside != null) {
            withoutGaps(alongside, alongside);
        }
        size = left;
        removed.clear();
        anyRemoved = false;
    }

    private <T> T withoutGaps(T array, T into) {
        int kept = 0;
        for (int from = removed.nextClearBit(0); from < size; ) {
            int gap = removed.nextSetBit(from);
            int to = gap < 0 ? size : gap;
            System.arraycopy(array, from, into, kept, to - from);
            kept += to - from;
            from = removed.nextClearBit(to);
        }
        return into;
    }

    private void resize(int capacity) {
        identities = Arrays.copyOf(identities, capacity);
        values = Arrays.copyOf(values, capacity);
        masks = Arrays.copyOf(masks, capacity);
    }
}
