package org.ciga.physical.internal.world;

import java.util.Arrays;
import java.util.Objects;
import org.ciga.transport.internal.state.Stride;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/**
 * Up to 64 entities of one binding, with the values last read from them.
 *
 * <p>An entity is a row, so any set of them is one {@code long}. A tick reads a block column by column: its handles
 * stay in the processor's first cache, each loop calls just one function of the game's, and no object of CIGA's is
 * touched for each entity.
 */
final class Block {
    static final int ROW_BITS = 6;
    static final int ROWS = 1 << ROW_BITS;

    final Binding binding;
    final int index;

    /** The rows of the entities that have not been removed. */
    long live;

    /** The rows whose position is known and good. */
    long placed;

    /** The rows that the next sweep must locate, even if it is cut short. */
    long touched;

    final @Nullable Column position;
    final @Nullable Column radius;

    /** Good radii by row, if the binding has any. */
    final double[] radii;

    double largestRadius;

    private final @Nullable Object[] handles;
    private final Values values;
    private final int first;
    private final @Nullable Column[] columns;
    private final ChangeLog changes;
    private final Prefetch prefetch;
    private long announced;
    private long pass;

    // Nearly all rows are wanted for the same attributes, so those are noted once and not in every column.
    private long usualAttributes;
    private long usualRows;

    /** The attributes whose columns have, or have had, wanted rows of their own. */
    private long otherAttributes;

    /** The same for standing rows. */
    private long standingAttributes;

    Block(int index, Shelf shelf, int first, ChangeLog changes) {
        this.index = index;
        this.first = first;
        this.changes = changes;
        binding = shelf.binding;
        handles = shelf.handles;
        values = shelf.values;
        prefetch = shelf.prefetch;
        columns = new Column[binding.readers.length];
        Arrays.setAll(columns, i -> binding.readers[i] == null ? null : shelf.column(binding.reader(i).source, first));
        position = binding.position == null ? null : columns[binding.position.index];
        radius = binding.radius == null ? null : shelf.column(binding.radius, first);
        radii = new double[radius == null ? 0 : ROWS];
        changes.addBlock(index, columns.length);
    }

    static int rowOf(int slot) {
        return slot & ROWS - 1;
    }

    int slotOf(int row) {
        return index << ROW_BITS | row;
    }

    void add(int row, Object handle) {
        handles[first + row] = handle;
        live |= 1L << row;
    }

    /** From now on the handle is not read. The values stay, for the views that still hold them. */
    void remove(int row) {
        handles[first + row] = null;
        live &= ~(1L << row);
    }

    void free(int row) {
        placed &= ~(1L << row);
        values(row).reset();
        for (Column column : columns) {
            if (column != null) {
                column.forget(row);
            }
        }
        if (radius != null) {
            radius.forget(row);
        }
    }

    void announce(int row) {
        announced |= 1L << row;
    }

    /** Comes before any reading, so that a block which a pass never reaches costs that pass nothing. */
    void enter(long now) {
        if (pass != now && announced != 0) {
            for (long rest = binding.bridged; rest != 0; rest &= rest - 1) {
                column(Long.numberOfTrailingZeros(rest)).unread |= announced;
            }
            if (radius != null) {
                radius.unread |= announced;
            }
            announced = 0;
        }
        pass = now;
    }

    /**
     * For a sweep, which is about to read this block. The first of a shelf fetches what the sweep will need of it all,
     * since memory gives one long run several times as fast as it gives many short ones.
     */
    void fetchAhead() {
        if (first > 0 || binding.announcesChanges || position == null || Long.bitCount(live) < ROWS / 2) {
            return;
        }
        prefetch.fetchEach(handles);
        prefetch.fetch(position.bits);
        for (long rest = standingAttributes; rest != 0; rest &= rest - 1) {
            Column column = column(Long.numberOfTrailingZeros(rest));
            if (column != position && Long.bitCount(column.standing) >= ROWS / 2) {
                prefetch.fetch(column.bits);
            }
        }
    }

    /** Asks the game about those of these rows that may have changed, and returns the ones that have. */
    long poll(Column column, long rows) {
        if (!binding.announcesChanges || column.source.namesEntities) {
            column.expire(pass);
        }
        return column.poll(rows & live);
    }

    /** Notes attributes for the next {@link #readWanted}. */
    void want(int row, long attributes) {
        if (usualRows == 0 || attributes == usualAttributes) {
            usualAttributes = attributes;
            usualRows |= 1L << row;
        } else {
            otherAttributes |= attributes;
            for (long rest = attributes & binding.bridged; rest != 0; rest &= rest - 1) {
                column(Long.numberOfTrailingZeros(rest)).wanted |= 1L << row;
            }
        }
    }

    /** Has {@link #readStanding} read those of these attributes that it did not, and no longer those that it did. */
    void toggleStanding(int row, long attributes) {
        standingAttributes |= attributes & binding.bridged;
        for (long rest = attributes & binding.bridged; rest != 0; rest &= rest - 1) {
            column(Long.numberOfTrailingZeros(rest)).standing ^= 1L << row;
        }
    }

    void readStanding() {
        for (long rest = standingAttributes; rest != 0; rest &= rest - 1) {
            int attribute = Long.numberOfTrailingZeros(rest);
            read(attribute, column(attribute).standing);
        }
    }

    void readWanted() {
        for (long rest = (usualAttributes | otherAttributes) & binding.bridged; rest != 0; rest &= rest - 1) {
            int attribute = Long.numberOfTrailingZeros(rest);
            Column column = column(attribute);
            long rows = column.wanted | ((usualAttributes & 1L << attribute) == 0 ? 0 : usualRows);
            column.wanted = 0;
            read(attribute, rows);
        }
        usualRows = 0;
    }

    /** Brings the masked attributes of one row up to date. */
    void readRow(int row, long attributes) {
        for (long rest = attributes & binding.bridged; rest != 0; rest &= rest - 1) {
            read(Long.numberOfTrailingZeros(rest), 1L << row);
        }
    }

    private void read(int attribute, long rows) {
        Column column = column(attribute);
        if (column != position) {
            poll(column, rows);
        }
        long due = column.unstored & rows;
        if (due != 0) {
            column.unstored &= ~due;
            store(
                    attribute,
                    column == position ? storeStrides(Objects.requireNonNull(binding.position), column, due) : due);
        }
    }

    private void store(int attribute, long rows) {
        Column column = column(attribute);
        AttributeReader reader = binding.reader(attribute);
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            if ((live & 1L << row) != 0 && reader.read(column, row, values(row))) {
                changes.note(slotOf(row), attribute, pass, Stride.NONE);
            }
        }
    }

    /** Stores those of these rows' positions that are a {@link Stride} from the last, and returns the others. */
    private long storeStrides(VectorAttribute reader, Column column, long rows) {
        long words = 0;
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            words += values.touch(first + row) + changes.touch(slotOf(row));
        }
        prefetch.keep(words);
        long others = rows;
        for (long rest = rows & live & placed; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            long stride = reader.storeStride(column, row, values(row));
            if (stride != Stride.NONE) {
                others &= ~(1L << row);
                changes.note(slotOf(row), reader.index, pass, stride);
            }
        }
        return others;
    }

    /** Valid until the next call for another entity. */
    Values values(int row) {
        return values.at(first + row);
    }

    Column column(int attribute) {
        return Objects.requireNonNull(columns[attribute]);
    }

    /** Where a row was when last read. */
    void place(int row, RawVector out) {
        if (position == null || (placed & 1L << row) == 0) {
            out.clear();
        } else {
            position.vector(row, out);
        }
    }

    double radius(int row) {
        return radius == null ? 0 : radii[row];
    }
}
