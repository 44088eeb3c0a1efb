package org.ciga.transport.internal.observing;

import java.util.Arrays;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.Weight;

/** What a body's last scan was, as {@link Journal#sensed} says. */
final class Scans {
    private final int sensors;
    private final boolean steady;
    private final int[] unwanted;
    long tick;

    Scans(int sensors, boolean steady, int[] unwanted) {
        this.sensors = sensors;
        this.steady = steady;
        this.unwanted = unwanted;
    }

    long weight() {
        return 2 * Weight.ITEM + (long) Integer.BYTES * unwanted.length;
    }

    boolean hasScanned(int sensor, long now) {
        return steady || (tick == now && (sensors >>> sensor & 1) != 0);
    }

    void write(String body, long now, Journal journal) {
        journal.sensed(body, tick == now ? sensors : 0, steady, unwanted);
    }

    boolean isUnwanted(int entity) {
        return Arrays.stream(unwanted).anyMatch(number -> number == entity);
    }
}
