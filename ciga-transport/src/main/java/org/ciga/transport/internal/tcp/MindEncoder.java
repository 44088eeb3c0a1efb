package org.ciga.transport.internal.tcp;

import java.util.Arrays;
import java.util.function.Consumer;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryTime;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.json.JsonBatchWriter;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;

/**
 * Turns what a game sends into the messages of one encoding. For a JSON client it reads the game's own frames, as a
 * binary client would, and writes what each body gets. So the two cannot disagree, and JSON costs the game thread nothing.
 */
final class MindEncoder {
    private final Encoding encoding;
    private final Consumer<Encoded> out;
    private final FrameReader frames;
    private final JsonBatchWriter batches;

    MindEncoder(Encoding encoding, Schema schema, Consumer<Encoded> out) {
        this.encoding = encoding;
        this.out = out;
        // Each batch is written as it is read, and remembering is the client's own affair.
        frames = new FrameReader(schema, 0);
        batches = new JsonBatchWriter(line -> out.accept(Encoded.json(line)));
    }

    void write(ToMind notice) {
        if (encoding == Encoding.BINARY && notice instanceof ToMind.Time time) {
            ByteWriter bytes = new ByteWriter();
            BinaryTime.write(time.time(), bytes);
            out.accept(Encoded.of(Framing.TIME, bytes));
            return;
        }
        frames.observe(notice);
        batches.observe(notice);
        out.accept(Encoded.json(JsonNotices.write(notice)));
    }

    void writeFrame(ByteWriter frame) {
        if (encoding == Encoding.JSON) {
            frames.read(new ByteReader(frame.array(), 0, frame.size()), batches::write);
            return;
        }
        int partBytes = Limits.MESSAGE_BYTES - 1;
        for (int at = 0; at < frame.size(); at += partBytes) {
            int end = at + Math.min(partBytes, frame.size() - at);
            out.accept(new Encoded(
                    end < frame.size() ? Framing.PART : Framing.FRAME, Arrays.copyOfRange(frame.array(), at, end)));
        }
    }
}
