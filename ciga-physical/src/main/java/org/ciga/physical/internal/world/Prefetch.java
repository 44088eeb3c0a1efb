package org.ciga.physical.internal.world;

/**
 * Java's nearest thing to a prefetch. A loop that does real work on scattered data waits for memory once for each item.
 * A bare loop before it, which only adds up a word of each, has the processor fetch them side by side.
 */
public final class Prefetch {
    @SuppressWarnings("UnusedVariable")
    private long sum;

    /** Takes such a loop's sum, so that the compiler cannot drop the loop. */
    public void keep(long words) {
        sum = words;
    }
}
