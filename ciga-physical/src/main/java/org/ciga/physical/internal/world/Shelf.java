package org.ciga.physical.internal.world;

import java.util.HashMap;
import java.util.Map;
import org.ciga.transport.internal.state.Values;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that several blocks of one binding share. A sweep over the blocks then reads a few long runs of memory,
 * which the processor fetches ahead, and not hundreds of short ones.
 */
final class Shelf {
    /** A binding's shelves double in size up to this, so that a class with few entities takes little room. */
    static final int MOST_BLOCKS = 32;

    final Binding binding;
    final @Nullable Object[] handles;
    final Values values;
    final Prefetch prefetch = new Prefetch();
    private final Map<Source, long[]> bits = new HashMap<>();
    private final Map<Source, Object[]> constants = new HashMap<>();

    Shelf(Binding binding, int blocks) {
        this.binding = binding;
        handles = new Object[blocks * Block.ROWS];
        values = Values.rows(binding.layout(), handles.length);
    }

    /** The column of the block that starts at this row of the shelf. */
    Column column(Source source, int firstRow) {
        return new Column(
                source,
                handles,
                bits.computeIfAbsent(source, any -> source.newBits(handles.length)),
                constants.computeIfAbsent(source, any -> source.newConstants(handles.length)),
                firstRow);
    }
}
