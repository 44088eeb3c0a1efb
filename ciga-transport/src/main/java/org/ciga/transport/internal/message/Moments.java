package org.ciga.transport.internal.message;

/** Compares game times. Both ends use it, so that a mind's wait and the game's deadline end in the same tick. */
public final class Moments {
    /** Sums of tick lengths are inexact, and a moment must not be missed by a rounding error. */
    private static final double ROUNDING = 1e-8;

    private Moments() {}

    public static boolean isDue(double moment, double now) {
        return moment <= now + ROUNDING;
    }
}
