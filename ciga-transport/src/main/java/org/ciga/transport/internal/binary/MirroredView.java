package org.ciga.transport.internal.binary;

import java.util.Arrays;
import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.SnapshotBuilder;
import org.ciga.transport.internal.state.Values;

/** One body's view on the receiving side of a link, with the table's number for each object in it. */
final class MirroredView {
    final String body;
    private final SnapshotBuilder builder = new SnapshotBuilder();
    
    private int[] numbers = new int[8];

    MirroredView(String body) {
        this.body = body;
    }

    Snapshot last() {
        return builder.last(); }

/**
     * Applies a section's changes.
     *
     * @param places scratch space, as long as the table; an entry counts only if {@code numbers} points back at it
     */
    void read(ByteReader in, ObjectTable table, int[] places, double time) {
        for (int i = 0; i < builder.size(); i++) {
            places[numbers[i]] = i;
        }
        for (long head = in.unsigned(); head != 0; head = in.unsigned()) {
            long named = (head >>> FrameFormat.LOW_BITS) - 1;
            if (named < 0 || named >= table.size()) {
                throw in.bad("names object number " + named + ", which it has not declared");
            }
            int object = (int) named;
            int kind = (int) head & FrameFormat.LOW_MASK;
            boolean leaves = kind == FrameFormat.DISAPPEAR || kind == FrameFormat.DESTROY;
            if (places[object] >= builder.size() || numbers[places[object]] != object) {
                if (leaves) {
                    throw in.bad("removes an object that is not in the view");
                }
                places[object] = add(object, table);
            }
            int place = places[object];
            if (leaves) {
                builder.remove(place, kind == FrameFormat.DESTROY, time);
            } else {
                Values latest = table.latest()[object];
                if (latest.layout() != builder.values(place).layout()) {
                    throw in.bad("changes the class of an object in view");
                }
                builder.setMask(place, BinaryValues.readMask(latest.layout(), in));
                if (kind == FrameFormat.UPDATE) {
                    builder.setValues(place, updated(place, latest, in));
                }
            }
        }
    }

    private int add(int object, ObjectTable table) {
        int place = builder.add(table.identity(object), table.latest()[object], 0);
        if (place == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * place);
        }
        numbers[place] = object;
        return place;
    }

    private Values updated(int place, Values latest, ByteReader in) {
        long shared = BinaryValues.readMask(latest.layout(), in);
        boolean hasOwn = in.octet() != 0;
        Values pinned = builder.values(place);
        if (!hasOwn && pinned.differences(latest, builder.mask(place) & ~shared) == 0) {
            return latest;
        }
        Values mixed = pinned.copy();
        mixed.take(latest, shared);
        if (hasOwn) {
            BinaryValues.readInto(mixed, in);
        }
        return mixed;
    }

    /** Ends a section; one that follows pins the latest version of every object. */
    Snapshot build(ObjectTable table, boolean follows) {
        builder.closeGaps(numbers);
        if (follows) {
            builder.follow(table.latest(), numbers);
        }
        return builder.build();
    }
}
