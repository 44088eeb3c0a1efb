package org.ciga.benchmarks.proxy;

/** What can happen to a connection. Where a direction or an end matters, it is chosen at random. */
public enum Mishap {
    /** Both ends get an RST after some more bytes. */
    RESET,
    /** Both ends get a FIN after some more bytes. */
    FIN,
    /** One direction loses all from some byte on, and neither end is told. */
    ONE_WAY_HOLE,
    /** Both directions do. */
    TWO_WAY_HOLE,
    /** One end gets an RST, and the other hears nothing more. */
    HALF_OPEN,
    /** One direction stands still for a while. */
    STALL,
    /** Some hundred bytes go on in pieces of a few. */
    DRIBBLE,
    /** A reset, after which new connections are reset for a while. */
    OUTAGE,
    /** A reset, and another within the first bytes of the next connection. */
    BROKEN_RESUME
}
