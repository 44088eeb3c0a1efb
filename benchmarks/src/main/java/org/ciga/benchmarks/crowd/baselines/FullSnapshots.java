package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import org.ciga.benchmarks.crowd.game.Crowd;

/** Usual practice: each entity is encoded for each agent that sees it. One generator and its buffer serve throughout. */
final class FullSnapshots implements Snapshots {
    private final Crowd crowd;
    private final Grid grid;
    private final JsonGenerator generator;

    FullSnapshots(Crowd crowd, JsonFactory format, OutputStream out) throws IOException {
        this.crowd = crowd;
        grid = new Grid(crowd);
        generator = format.createGenerator(out);
    }

    @Override
    public void write() throws IOException {
        grid.rebuild();
        for (int agent = 0; agent < crowd.scene().agents(); agent++) {
            writeView(grid.search(agent));
        }
        generator.flush();
    }

    private void writeView(int count) throws IOException {
        generator.writeStartArray();
        for (int i = 0; i < count; i++) {
            EntityCodec.write(crowd.creatures()[grid.found[i]], generator);
        }
        generator.writeEndArray();
    }
}
