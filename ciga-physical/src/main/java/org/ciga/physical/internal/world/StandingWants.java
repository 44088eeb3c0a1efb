package org.ciga.physical.internal.world;

import java.util.Arrays;

/**
 * For each of some numbered objects, the attributes that anyone wants in every tick. A body says so once to its link,
 * and the link to the store, and not in each tick for each object.
 *
 * <p>It counts those who want each attribute. The counts are binary numbers written across planes, with a bit for
 * each attribute in every plane, so that all of an object's are raised or lowered at once.
 */
public final class StandingWants {
    private long[][] planes = new long[0][];
    private long[] union = new long[0];

    /** A bit for each object of which anything is wanted. */
    private long[] any = new long[0];

    public void resize(int capacity) {
        Arrays.setAll(planes, plane -> Arrays.copyOf(planes[plane], capacity));
        union = Arrays.copyOf(union, capacity);
        any = Arrays.copyOf(any, Math.max(1, capacity / Long.SIZE));
    }

    /** Has one party want other attributes than before. */
    public void replace(int number, long before, long now) {
        long carry = now & ~before;
        long borrow = before & ~now;
        long all = 0;
        for (int plane = 0; plane < planes.length || carry != 0; plane++) {
            if (plane == planes.length) {
                planes = Arrays.copyOf(planes, plane + 1);
                planes[plane] = new long[union.length];
            }
            long bits = planes[plane][number];
            planes[plane][number] = bits ^ (carry | borrow);
            carry &= bits;
            borrow &= ~bits;
            all |= planes[plane][number];
        }
        union[number] = all;
        any[number >>> 6] = all == 0 ? any[number >>> 6] & ~(1L << number) : any[number >>> 6] | 1L << number;
    }

    public long of(int number) {
        return union[number];
    }

    /** Which of 64 objects are wanted. */
    public long objects(int word) {
        return any[word];
    }
}
