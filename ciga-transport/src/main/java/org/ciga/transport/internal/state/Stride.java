package org.ciga.transport.internal.state;

/**
 * A small change of position, packed in a {@code long}: for each coordinate, the difference between its new bits and
 * its old. Nothing is lost by that, and it takes about five bytes on the wire in place of twelve.
 */
public final class Stride {
    /** For a change that is too large, or is no change of position. */
    public static final long NONE = -1;

    private static final int BITS = 21;
    private static final int HALF = 1 << (BITS - 1);
    private static final int MASK = (1 << BITS) - 1;

    private Stride() {}

    public static long of(int dx, int dy, int dz) {
        int x = dx + HALF;
        int y = dy + HALF;
        int z = dz + HALF;
        return ((x | y | z) & ~MASK) != 0 ? NONE : (long) z << (2 * BITS) | (long) y << BITS | x;
    }

    public static int along(long stride, int axis) {
        return ((int) (stride >>> (BITS * axis)) & MASK) - HALF;
    }
}
