package org.ciga.physical.internal.world;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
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
    final @Nullable WorldEntity[] entities = new WorldEntity[ROWS];

    /** The rows of the entities that have not been removed. */
    long live;

    /** The rows whose position is known and good. */
    long placed;

    /** The rows that were added, or said to have changed, and have not been located since. */
    long touched;

    final @Nullable Column position;
    final @Nullable Column radius;

    /** Good radii by row, if the binding has any. */
    final double[] radii;

    double largestRadius;

    private final @Nullable Object[] handles = new Object[ROWS];
    private final @Nullable Column[] columns;
    private final Column[] allColumns;
    private final Values values;
private final ChangeLog changes;

    
    private long announced;
    private long pass;

    // Nearly all rows are wanted for the same attributes, so those are noted once and not in every column.
    private long usualAttributes;
    private long usualRows;
    private long otherAttributes;

    Block(ChangeLog changes, Binding binding, int index) { this.changes = changes;
        this.binding = binding;
        this.index = index;
        columns = new Column[binding.readers.length];
        Arrays.setAll(columns, i -> binding.readers[i] == null ? null : new Column(binding.reader(i).source, handles));
        position = binding.position == null ? null : columns[binding.position.index];
        radius = binding.radius == null ? null : new Column(binding.radius, handles);
        radii = new double[radius == null ? 0 : ROWS];
        allColumns = Stream.concat(Arrays.stream(columns), Stream.of(radius))
                .filter(Objects::nonNull)
                .toArray(Column[]::new);
        values = Values.rows(binding.layout(), ROWS);
        changes.addBlock(index, columns.length);
    }

    static int rowOf(int slot) {
        return slot & ROWS - 1;
    }

    int slotOf(int row) {
        return index << ROW_BITS | row;
    }

    void add(int row, WorldEntity entity) {
        entities[row] = entity;
        handles[row] = entity.handle();
        live |= 1L << row;
    }

    /** From now on the handle is not read. The values stay, for the views that still hold them. */
    void remove(int row) {
        handles[row] = null;
        live &= ~(1L << row);
    }

    void free(int row) {
        entities[row] = null;
        placed &= ~(1L << row);
        values.at(row).reset();
        for (Column column : allColumns) {
            column.forget(row);
        }
    }

    void announce(int row) {
        announced |= 1L << row;
    }

    /** Comes before any reading, so that a block which a pass never reaches costs that pass nothing. */
    void enter(long now) {
        if (pass != now) {
            pass = now;
            long stale = binding.announcesChanges ? announced : -1L;
            touched |= announced;
            announced = 0;
            for (int i = 0; stale != 0 && i < allColumns.length; i++) {
                allColumns[i].unread |= stale;
            }
        }
    }

    /** Notes attributes for {@link #readWanted}. Returns whether they are the first since that last ran. */
    boolean want(int row, long attributes) {
        boolean first = usualRows == 0;
        if (first || attributes == usualAttributes) {
            usualAttributes = attributes;
            usualRows |= 1L << row;
        } else {
            otherAttributes |= attributes;
            for (long rest = attributes & binding.bridged; rest != 0; rest &= rest - 1) {
                column(Long.numberOfTrailingZeros(rest)).wanted |= 1L << row;
            }
        }
        return first;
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
        otherAttributes = 0;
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
            column.poll(rows & live);
        }
        long due = column.unstored & rows;
        if (due != 0) {
            column.unstored &= ~due;
            store(attribute, due);
        }
    }

    private void store(int attribute, long rows) {
        Column column = column(attribute);
        AttributeReader reader = binding.reader(attribute);
        for (long rest = rows; rest != 0; rest &= rest - 1) {
            int row = Long.numberOfTrailingZeros(rest);
            if (handles[row] != null && reader.read(column, row, values.at(row))) {
                changes.note(slotOf(row), attribute, pass);
            }
        }
    }

    /** Valid until the next call for another row. */
    Values values(int row) {
        return values.at(row);
    }

    Column column(int attribute) {
        return Objects.requireNonNull(columns[attribute]);
    }

    /** Where a row was when last read. */
    void place(int row, RawVector out) {
        Column column = position;
        if (column == null || (placed & 1L << row) == 0) {
            out.clear();
        } else {
            int at = Column.AXES * row;
            out.set(column.number(at), column.number(at + 1), column.number(at + 2));
        }
    }

    double radius(int row) {
        return radius == null ? 0 : radii[row];
    }
}
