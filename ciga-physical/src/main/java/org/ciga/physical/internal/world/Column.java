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

    // The shelf's arrays, in which this block's rows start at this one. A removed entity's handle is null.
    final @Nullable Object[] handles;
    final long[] bits;
    final @Nullable Object[] constants;
    final int first;

    /** The rows that may have changed since the game was last asked. */
    long unread = -1L;

    /** The rows that have changed here, and not yet among the stored values. */
    long unstored;

    /** The rows that are wanted in every pass, and in this one. */
    long standing;

    long wanted;

    /** The rows for which it holds nothing: they are new, or the function threw. */
    private long empty = -1L;

    private long expiredIn;

    Column(Source source, @Nullable Object[] handles, long[] bits, @Nullable Object[] constants, int first) {
        this.source = source;
        this.handles = handles;
        this.bits = bits;
        this.constants = constants;
        this.first = first;
    }

    /** A column of its own for these handles. */
    Column(Source source, Object[] handles) {
        this(source, handles, source.newBits(handles.length), source.newConstants(handles.length), 0);
    }

    /** Makes every row unread, once in each pass. */
    void expire(long pass) {
        unread = expiredIn == pass ? unread : -1L;
        expiredIn = pass;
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

    @Nullable
    Object handle(int row) {
        return handles[first + row];
    }

    @Nullable
    Object constant(int row) {
        return constants[first + row];
    }

    long integer(int row) {
        return bits[first + row];
    }

    double number(int row) {
        return Double.longBitsToDouble(integer(row));
    }

    double coordinate(int row, int axis) {
        return Double.longBitsToDouble(bits[AXES * (first + row) + axis]);
    }

    /** Leaves {@code out} cleared if the game gave none. */
    void vector(int row, RawVector out) {
        if (bits[AXES * (first + row)] == NOT_GIVEN) {
            out.clear();
        } else {
            out.set(coordinate(row, 0), coordinate(row, 1), coordinate(row, 2));
        }
    }

    void forget(int row) {
        unread |= 1L << row;
        empty |= 1L << row;
        if (source.givesConstants) {
            constants[first + row] = null;
        }
    }
}
