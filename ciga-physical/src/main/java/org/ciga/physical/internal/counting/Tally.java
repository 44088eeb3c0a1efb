package org.ciga.physical.internal.counting;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;

/** The running totals of one game. Confined to the game thread. */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box every addition.
public final class Tally {
    private static final List<Counter> COUNTERS = List.of(Counter.values());

    private final long[] figures = new long[COUNTERS.size()];
    private long lastLap;

    public void add(Counter counter, long amount) {
        figures[counter.ordinal()] += amount;
    }

    public void set(Counter level, long figure) {
        figures[level.ordinal()] = figure;
    }

    /** Starts the first stage of a tick, and returns the time. */
    public long start() {
        lastLap = System.nanoTime();
        return lastLap;
    }

    /** Ends a stage and starts the next, and returns the time. */
    public long lap(Counter stage) {
        long began = lastLap;
        add(stage, start() - began);
        return lastLap;
    }

    /** When the last stage ended. */
    public long lastLap() {
        return lastLap;
    }

    public Counters read() {
        return new Reading(figures.clone());
    }

    private static final class Reading implements Counters {
        private final long[] figures;

        Reading(long[] figures) {
            this.figures = figures;
        }

        @Override
        public long get(Counter counter) {
            return figures[counter.ordinal()];
        }

        @Override
        public Counters since(Counters earlier) {
            return new Reading(COUNTERS.stream()
                    .mapToLong(counter -> get(counter) - (counter.isLevel() ? 0 : earlier.get(counter)))
                    .toArray());
        }

        @Override
        public String toString() {
            return COUNTERS.stream()
                    .map(counter -> counter.name().toLowerCase(Locale.ROOT) + "=" + get(counter))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
    }
}
