package org.ciga.transport.internal.state;

import java.util.Arrays;
import java.util.BitSet;

/** Makes each snapshot of one body from the last, copying only the arrays that a tick changes. */
public final class SnapshotBuilder {
    private Snapshot last = Snapshot.EMPTY;
    private Identity[] identities = last.identities;
    private Values[] values = last.values;
    private long[] masks = last.masks;
    private Departures departures = last.departures();
    private int size;
    private final BitSet removed = new BitSet();

    /** How many places there are. Removed objects keep theirs until {@link #build}. */
    public int size() {
        return size;
    }

    public Values values(int index) {
        return values[index];
    }

    public long mask(int index) {
        return masks[index];
    }

    public boolean isRemoved(int index) {
        return removed.get(index);
    }

    /** Adds an object, and returns its place. */
    public int add(Identity identity, Values state, long mask) {
        // A snapshot's arrays are always full, so growing also stops sharing them.
        if (size == identities.length) {
            resize(size + 1 + size / 2);
        }
        identities[size] = identity;
        values[size] = state;
        masks[size] = mask;
        return size++;
    }

    public void setValues(int index, Values state) {
        if (values[index] != state) {
            values = values == last.values ? values.clone() : values;
            values[index] = state;
        }
    }

    public void setMask(int index, long mask) {
        if (masks[index] != mask) {
            masks = masks == last.masks ? masks.clone() : masks;
            masks[index] = mask;
        }
    }

    public void remove(int index, boolean destroyed, double time) {
        // Trimming before a tick's first departure keeps all of that tick's, however many.
        if (removed.isEmpty()) {
            departures = departures.trimmed();
        }
        removed.set(index);
        Sighting sighting = new Sighting(identities[index], values[index], masks[index]);
        departures = departures.plus(new Departures.Departure(sighting, destroyed, time));
    }

    /** The next snapshot, which is the last one itself if nothing changed. */
    public Snapshot build() {
        if (!removed.isEmpty()) {
            closeGaps();
        }
        if (size != identities.length) {
            resize(size);
        }
        if (identities != last.identities || values != last.values || masks != last.masks) {
            last = new Snapshot(identities, values, masks, departures);
        }
        return last;
    }

    private void closeGaps() {
        resize(size);
        int kept = 0;
        for (int i = removed.nextClearBit(0); i < size; i = removed.nextClearBit(i + 1)) {
            identities[kept] = identities[i];
            values[kept] = values[i];
            masks[kept++] = masks[i];
        }
        size = kept;
        removed.clear();
    }

    private void resize(int capacity) {
        identities = Arrays.copyOf(identities, capacity);
        values = Arrays.copyOf(values, capacity);
        masks = Arrays.copyOf(masks, capacity);
    }
}
