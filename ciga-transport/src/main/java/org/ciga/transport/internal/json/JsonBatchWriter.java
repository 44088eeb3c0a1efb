package org.ciga.transport.internal.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.ciga.protocol.Change;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.state.ObjectChange;
import org.ciga.transport.internal.state.Sighting;
import org.ciga.transport.internal.state.Snapshot;

/** Writes each body's batches as {@code percepts} lines that hold only what changed. Confined to the link's thread. */
public final class JsonBatchWriter {
    /** Room for a line's own fields, with a body id of the greatest length and every character escaped. */
    private static final int HEAD_BYTES = 256 + 6 * Limits.ID_CHARS;

    private final Map<String, Snapshot> told = new HashMap<>();
    private final Consumer<byte[]> lines;

    public JsonBatchWriter(Consumer<byte[]> lines) {
        this.lines = lines;
    }

    /** Keeps in step with the messages that come between batches. */
    public void observe(ToMind message) {
        if (message instanceof ToMind.Released released) {
            told.remove(released.body());
        } else if (message instanceof ToMind.NewWorld) {
            told.clear();
        }
    }

    public void write(ToMind.Batch batch) {
        Snapshot before = Objects.requireNonNullElse(told.put(batch.body(), batch.view()), Snapshot.EMPTY);
        Parts parts = new Parts(batch);
        batch.view().changesSince(before).forEach(change -> parts.add("objects", write(change)));
        batch.events().forEach(event -> parts.add("events", JsonPercepts.write(event)));
        batch.actions().forEach(feedback -> parts.add("actions", JsonPercepts.write(feedback)));
        batch.messages().forEach(message -> parts.add("messages", JsonPercepts.write(message)));
        parts.finish();
    }

    private static ObjectNode write(ObjectChange change) {
        Sighting object = change.sighting();
        ObjectNode out = Json.object().put("id", object.identity().id()).put("change", Json.name(change.change()));
        if (change.change() == Change.APPEARED) {
            out.put("class", object.identity().type().name())
                    .put("generation", object.identity().generation());
        }
        if (change.change() == Change.APPEARED || change.change() == Change.CHANGED) {
            out.set("attributes", Json.tree(object.attributes(change.updated())));
        }
        if (change.lost() != 0) {
            out.set("unknown", Json.tree(object.names(change.lost())));
        }
        return out;
    }

    /** One batch, cut into lines that stay under the size limit. */
    private final class Parts {
        private final ToMind.Batch batch;
        private ObjectNode line;
        private int bytes;

        Parts(ToMind.Batch batch) {
            this.batch = batch;
            line = head();
        }

        private ObjectNode head() {
            return Json.message("percepts")
                    .put("body", batch.body())
                    .put("tick", batch.tick())
                    .put("time", batch.time());
        }

        void add(String list, ObjectNode item) {
            byte[] encoded = Json.bytes(item);
            if (bytes > 0 && HEAD_BYTES + bytes + encoded.length > Limits.MESSAGE_BYTES) {
                lines.accept(Json.bytes(line.put("more", true)));
                line = head();
                bytes = 0;
            }
            bytes += encoded.length + 1;
            line.withArrayProperty(list).addRawValue(new RawValue(new String(encoded, StandardCharsets.UTF_8)));
        }

        void finish() {
            if (batch.dropped() > 0) {
                line.put("dropped", batch.dropped());
            }
            if (batch.turn()) {
                line.put("turn", true);
            }
            if (bytes > 0 || batch.dropped() > 0 || batch.turn()) {
                lines.accept(Json.bytes(line));
            }
        }
    }
}
