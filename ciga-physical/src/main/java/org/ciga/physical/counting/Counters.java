package org.ciga.physical.counting;

/** What a game's ticks have cost, up to one moment. Immutable. CIGA implements it, and may add methods. */
public interface Counters {
    /** One figure. */
    long get(Counter counter);

    /** The totals for the time between an earlier reading and this one, with this one's levels. */
    Counters since(Counters earlier);
}
