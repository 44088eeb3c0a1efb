package org.ciga.transport.internal.binary;

import org.ciga.transport.internal.state.Snapshot;
import org.ciga.transport.internal.state.SnapshotBuilder;
import org.ciga.transport.internal.state.Values;

/** Reads the changes that a section makes to one body's view. One serves all the bodies of a link. */
final class ViewChanges {
    private final ObjectTable table;
    private final int remembered;

    /** Scratch space by object number; an item counts only if the view's place points back at it. */
    private int[] places = new int[0];

    ViewChanges(ObjectTable table, int remembered) {
        this.remembered = remembered;
        this.table = table;
    }

    SnapshotBuilder read(Snapshot before, ByteReader in, double time) {
        SnapshotBuilder view = new SnapshotBuilder(before, remembered);
        if (places.length < table.size()) {
            places = new int[2 * table.size()];
        }
        for (int place = 0; place < view.size(); place++) {
            places[view.number(place)] = place;
        }
        for (long head = in.unsigned(); head != 0; head = in.unsigned()) {
            long named = (head >>> FrameFormat.LOW_BITS) - 1;
            if (named < 0 || named >= table.size()) {
                throw in.bad("names object number " + named + ", which it has not declared");
            }
            apply((int) named, (int) head & FrameFormat.LOW_MASK, view, in, time);
        }
        return view;
    }

    /** Lets go of all that is in a view. */
    void drop(Snapshot view) {
        SnapshotBuilder members = new SnapshotBuilder(view, 0);
        for (int place = 0; place < members.size(); place++) {
            table.leaveView(members.number(place));
        }
    }

    private void apply(int object, int kind, SnapshotBuilder view, ByteReader in, double time) {
        boolean inView = places[object] < view.size() && view.number(places[object]) == object;
        if (kind == FrameFormat.DISAPPEAR || kind == FrameFormat.DESTROY) {
            if (!inView) {
                throw in.bad("removes an object that is not in the view");
            }
            view.remove(places[object], kind == FrameFormat.DESTROY, time);
            places[object] = Integer.MAX_VALUE;
            table.leaveView(object);
            // It is remembered, at least until the next one leaves.
            in.spend(table.departureWeight());
            return;
        }
        Values latest = table.latest().get(object);
        if (!inView) {
            places[object] = view.add(table.identity(object), object, latest, 0);
            table.enterView(object);
        }
        int place = places[object];
        view.setMask(place, BinaryValues.readMask(latest.layout(), in));
        if (kind == FrameFormat.UPDATE) {
            view.setValues(place, updated(view.values(place), view.mask(place), latest, in));
        }
    }

    private Values updated(Values pinned, long known, Values latest, ByteReader in) {
        long shared = BinaryValues.readMask(latest.layout(), in);
        boolean hasOwn = in.octet() != 0;
        if (!hasOwn && pinned.differences(latest, known & ~shared) == 0) {
            return latest;
        }
        Values mixed = pinned.copy();
        mixed.take(latest, shared);
        if (hasOwn) {
            table.readValues(mixed, in);
        }
        return mixed;
    }
}
