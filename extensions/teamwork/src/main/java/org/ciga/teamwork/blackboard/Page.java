package org.ciga.teamwork.blackboard;

import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A copy of the entries that one member has posted. Only that member adds to them, under rising serial numbers, and any
 * member may take one away. A copy knows the span of numbers that it has had news of, and an entry of that span which it
 * lacks is gone. So there are no tombstones, and copies may be merged in any order and any number of times.
 */
final class Page {
    final NavigableMap<Long, Entry> entries = new TreeMap<>();
    long firstSerial = Long.MAX_VALUE;
    long lastSerial;

    /** When its member was last known to live. */
    double aliveAt;

    /** Makes this the page of a mind that knows nothing of the numbers up to this one. */
    void startAfter(long serial) {
        firstSerial = serial + 1;
        lastSerial = serial;
    }

    void add(Entry entry) {
        entries.put(++lastSerial, entry);
    }

    boolean spans(long serial) {
        return firstSerial <= serial && serial <= lastSerial;
    }

    /** Returns whether its entries have changed. Only those of two minds together can be too many; the oldest then go. */
    boolean merge(Page other, int capacity) {
        boolean changed =
                entries.keySet().removeIf(serial -> other.spans(serial) && !other.entries.containsKey(serial));
        for (var entry : other.entries.entrySet()) {
            if (!spans(entry.getKey())) {
                entries.put(entry.getKey(), entry.getValue());
                changed = true;
            }
        }
        while (entries.size() > capacity) {
            entries.pollFirstEntry();
        }
        firstSerial = Math.min(firstSerial, other.firstSerial);
        lastSerial = Math.max(lastSerial, other.lastSerial);
        aliveAt = Math.max(aliveAt, other.aliveAt);
        return changed;
    }
}
