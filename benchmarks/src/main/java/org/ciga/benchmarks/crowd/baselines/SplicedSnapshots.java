package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import org.ciga.benchmarks.crowd.game.Crowd;

/** JSON in which an entity is encoded when the tick first needs it, and those bytes are copied into every view. */
final class SplicedSnapshots implements Snapshots {
    /** More than any entity's text takes. */
    private static final int ENTITY_BYTES = 256;

    private final Crowd crowd;
    private final Grid grid;
    private final OutputStream out;
    private final Bytes encoded;
    private final Bytes view;
    private final JsonGenerator generator;
    private final int[] starts;
    /** Zero for an entity that this tick has not encoded. */
    private final int[] ends;

    /** A buffer with no lock and no copying out, unlike the JDK's. */
    private static final class Bytes extends OutputStream {
        final byte[] array;
        int size;

        Bytes(int capacity) {
            array = new byte[capacity];
        }

        @Override
        public void write(int oneByte) {
            array[size++] = (byte) oneByte;
        }

        @Override
        public void write(byte[] source, int start, int length) {
            System.arraycopy(source, start, array, size, length);
            size += length;
        }
    }

    SplicedSnapshots(Crowd crowd, JsonFactory format, OutputStream out) throws IOException {
        this.crowd = crowd;
        this.out = out;
        grid = new Grid(crowd);
        int count = crowd.creatures().length;
        encoded = new Bytes(count * ENTITY_BYTES);
        view = new Bytes(count * ENTITY_BYTES);
        generator = format.createGenerator(encoded).setRootValueSeparator(null);
        starts = new int[count];
        ends = new int[count];
    }

    @Override
    public void write() throws IOException {
        grid.rebuild();
        encoded.size = 0;
        Arrays.fill(ends, 0);
        for (int agent = 0; agent < crowd.scene().agents(); agent++) {
            writeView(grid.search(agent));
        }
        out.flush();
    }

    private void writeView(int count) throws IOException {
        view.size = 0;
        for (int i = 0; i < count; i++) {
            int index = grid.found[i];
            if (ends[index] == 0) {
                encode(index);
            }
            view.write(i == 0 ? '[' : ',');
            view.write(encoded.array, starts[index], ends[index] - starts[index]);
        }
        view.write(']');
        view.write('\n');
        out.write(view.array, 0, view.size);
    }

    private void encode(int index) throws IOException {
        starts[index] = encoded.size;
        EntityCodec.write(crowd.creatures()[index], generator);
        generator.flush();
        ends[index] = encoded.size;
    }
}
