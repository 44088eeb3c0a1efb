package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryTime;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.json.Fields;
import org.ciga.transport.internal.json.JsonBatchReader;
import org.ciga.transport.internal.json.JsonInput;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.link.Intake;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.ViewBudget;
import org.jspecify.annotations.Nullable;

/** Decodes what a game sends. What it knows of views outlasts a socket, and starts anew with each welcome. */
final class NoticeReader {
    /** Bytes take several times their size while they are decoded. */
    private static final int MEMORY_PER_BYTE = 8;

    /** Of one message, or of all the parts of a frame. */
    final int maxBytes;

    final Intake intake = new Intake();
    private final long memory;
    private final JsonInput json;
    private final Encoding encoding;
    private final LinkToGame.Receiver mind;
    private final ByteWriter frame = new ByteWriter();
    private volatile @Nullable Readers readers;

    /** What can only be made once the welcome has brought the schema. */
    private record Readers(Schema schema, FrameReader frames, JsonBatchReader batches) {}

    NoticeReader(Encoding encoding, long memory, LinkToGame.Receiver mind) {
        this.memory = memory;
        this.encoding = encoding;
        this.mind = mind;
        maxBytes = (int) Math.min(1 << 30, memory / MEMORY_PER_BYTE);
        json = new JsonInput(memory);
    }

    boolean hasSchema() {
        return readers != null;
    }

    Schema schema() {
        return readers().schema();
    }

    private Readers readers() {
        Readers ready = readers;
        if (ready == null) {
            throw new BadMessage("percepts came before the welcome");
        }
        return ready;
    }

    /** Hands percepts and the time to the mind. Returns any other notice that it knows, for the link to deal with. */
    @Nullable
    ToMind read(ByteBuf message) {
        long start = System.nanoTime();
        int length = Framing.overhead(encoding) + message.readableBytes();
        if (encoding == Encoding.BINARY && !message.isReadable()) {
            throw new BadMessage("a binary message is empty");
        }
        byte kind = encoding == Encoding.JSON ? Framing.JSON : message.readByte();
        ToMind notice = null;
        if (kind == Framing.JSON) {
            byte[] bytes = ByteBufUtil.getBytes(message);
            Fields fields = json.parse(bytes, 0, bytes.length);
            notice = fields == null ? null : readJson(fields);
        } else if (kind == Framing.PART || kind == Framing.FRAME) {
            readFrame(message, kind == Framing.FRAME);
        } else if (kind == Framing.TIME) {
            byte[] bytes = ByteBufUtil.getBytes(message);
            mind.receive(new ToMind.Time(BinaryTime.read(new ByteReader(bytes, 0, bytes.length))));
        }
        intake.add(length, System.nanoTime() - start, kind == Framing.FRAME);
        return notice;
    }

    private void readFrame(ByteBuf part, boolean last) {
        int length = part.readableBytes();
        if (length > maxBytes - frame.size()) {
            throw BadMessage.overMemory("a frame", maxBytes);
        }
        int at = frame.extend(length);
        part.readBytes(frame.array(), at, length);
        if (last) {
            readers().frames().read(new ByteReader(frame.array(), 0, frame.size(), memory), mind::receive);
            frame.truncate(0);
        }
    }

    private @Nullable ToMind readJson(Fields fields) {
        if (JsonNotices.isPercepts(fields)) {
            ToMind.Batch batch = readers().batches().read(fields);
            if (batch != null) {
                mind.receive(batch);
            }
            return null;
        }
        Readers ready = readers;
        ToMind notice = JsonNotices.read(ready == null ? null : ready.schema(), fields);
        if (notice instanceof ToMind.Welcome welcome) {
            startAnew(welcome.schema());
        } else if (notice != null && ready != null) {
            ready.frames().observe(notice);
            ready.batches().observe(notice);
        }
        return notice;
    }

    private void startAnew(Schema schema) {
        ViewBudget budget = new ViewBudget(memory);
        frame.truncate(0);
        readers = new Readers(
                schema,
                new FrameReader(schema, mind.remembered(), budget, mind::bodiesAskedFor),
                new JsonBatchReader(schema, mind.remembered(), budget, mind::bodiesAskedFor));
    }
}
