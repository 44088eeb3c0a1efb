package org.ciga.transport.internal.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.function.Consumer;
import org.ciga.transport.internal.json.Json;
import org.ciga.transport.internal.json.JsonBatchWriter;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.observing.Lens;
import org.ciga.transport.internal.observing.Scene;
import org.ciga.transport.internal.observing.Scope;

/** Tells a recording as the JSON lines that its minds and an observer would have got. */
public final class Export {
    private final Scope scope;
    private final Consumer<byte[]> out;
    private JsonBatchWriter percepts;

    private Export(Scope scope, Consumer<String> lines) {
        this.scope = scope;
        out = line -> lines.accept(new String(line, UTF_8));
        percepts = new JsonBatchWriter(out);
    }

    public static void write(RecordingFile file, Scope scope, Consumer<String> lines) throws IOException {
        new Export(scope, lines).write(file);
    }

    private void write(RecordingFile file) throws IOException {
        Map<String, Object> outline = file.outline();
        outline.put("unimplemented", file.unimplemented().stream().sorted().toList());
        outline.put("schema", new Json.Raw(file.schema().toJson()));
        out.accept(Json.bytes("recording", outline));
        Scene scene = new Scene(file.schema());
        scene.onPercepts(this::tell);
        Lens lens = new Lens(scene);
        for (Cursor cursor = new Cursor(file, scene); cursor.hasNext(); ) {
            if (cursor.isAtGap()) {
                out.accept(Json.bytes("gap", Map.of("after_tick", scene.time().tick())));
                percepts = new JsonBatchWriter(out);
            }
            cursor.advance();
            lens.changes(scope).forEach(out);
        }
    }

    private void tell(ToMind message) {
        if (message instanceof ToMind.Batch batch) {
            if (scope.has(batch.body())) {
                percepts.write(batch);
            }
        } else if (message instanceof ToMind.Inherited estate) {
            if (scope.has(estate.body())) {
                out.accept(JsonNotices.write(estate));
            }
        } else if (!(message instanceof ToMind.Released released) || scope.has(released.body())) {
            percepts.observe(message);
            out.accept(JsonNotices.write(message));
        }
    }
}
