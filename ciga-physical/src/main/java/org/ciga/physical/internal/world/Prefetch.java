package org.ciga.physical.internal.world;

import org.jspecify.annotations.Nullable;

/**
 * Java's nearest thing to a prefetch. A loop that does real work on scattered data waits for memory once for each item.
 * A bare loop before it, which only adds up a word of each, has the processor fetch them side by side.
 */
public final class Prefetch {
    private static final int LINE_BYTES = 64;

    @SuppressWarnings("UnusedVariable")
    private long sum;

    /** Takes such a loop's sum, so that the compiler cannot drop the loop. */
    public void keep(long words) {
        sum = words;
    }

    void fetch(long[] words) {
        long all = 0;
        for (int at = 0; at < words.length; at += LINE_BYTES / Long.BYTES) {
            all += words[at];
        }
        keep(all);
    }

    /** Fetches the objects themselves. Testing the class is the one way to read any object, without calling it. */
    void fetchEach(@Nullable Object[] objects) {
        long all = 0;
        for (Object object : objects) {
            all += object instanceof Prefetch ? 1 : 0;
        }
        keep(all);
    }
}
