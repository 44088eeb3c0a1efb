package org.ciga.physical.internal.world;

import org.jspecify.annotations.Nullable;

/**
 * What one function of the game's last gave for each row of a block, exactly as given. Comparing with this finds the
 * few rows that changed, so only those are converted, checked and stored. Sets of rows are masks.
 */
final class Column {
    /** In place of the x of a vector that the game did not give. No arithmetic makes this NaN. */
    static final long NOT_GIVEN = 0x7FF8_0000_0000_0C1AL;

    static final int AXES = 3;

    final Source source;

    /** The block's own array. A removed entity's handle is null. */
    final @Nullable Object[] handles;

    final long[] bits;
    final @Nullable Object[] constants;

    /** The rows that may have changed since the game was last asked. */
    long unread = -1L;

    /** The rows for which it holds nothing: they are new, or the function threw. */
    long empty = -1L;

    /** The rows that have changed here, and not yet among the stored values. */
    long unstored;

    long wanted;

    Column(Source source, @Nullable Object[] handles) {
        this.source = source;
        this.handles = handles;
        bits = new long[source.words * handles.length];
        constants = new Object[source.givesConstants ? handles.length : 0];
    }

    /** Asks the game about those of these rows that are unread, and returns the ones that changed. */
    long poll(long rows) {
        long due = rows & unread;
        if (due == 0) {
            return 0;
        }
        long wereEmpty = empty;
        unread &= ~due;
        empty &= ~due;
        long changed = source.poll(this, due) | ((wereEmpty | empty) & due);
        unstored |= changed;
        return changed;
    }

    void fail(int row, Throwable thrown) {
        empty |= 1L << row;
        source.report(thrown);
    }

    boolean isEmpty(int row) {
        return (empty & 1L << row) != 0;
    }

    double number(int word) {
        return Double.longBitsToDouble(bits[word]);
    }

    void forget(int row) {
        unread |= 1L << row;
        empty |= 1L << row;
        if (source.givesConstants) {
            constants[row] = null;
        }
    }
}
