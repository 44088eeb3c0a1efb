package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import java.io.IOException;
import javax.net.ssl.SSLException;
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

/** Decodes what a game sends, and hands it to the mind. */
final class NoticeHandler extends SimpleChannelInboundHandler<ByteBuf> {
    /** Bytes take several times their size while they are decoded. */
    private static final int MEMORY_PER_BYTE = 8;

    /** Of one message, or of all the parts of a frame. */
    final int maxBytes;

    private final long memory;
    private final JsonInput json;
    private final Encoding encoding;
    private final LinkToGame.Receiver mind;
    final Intake intake = new Intake();
    private final ByteWriter frame = new ByteWriter();
    private volatile @Nullable Readers readers;
    private boolean broken;

    /** What can only be made once the welcome has brought the schema. */
    private record Readers(Schema schema, FrameReader frames, JsonBatchReader batches) {}

    NoticeHandler(Encoding encoding, long memory, LinkToGame.Receiver mind) {
        this.memory = memory;
        maxBytes = (int) Math.min(1 << 30, memory / MEMORY_PER_BYTE);
        json = new JsonInput(memory);
        this.encoding = encoding;
        this.mind = mind;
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

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf message) {
        if (broken) {
            return;
        }
        long start = System.nanoTime();
        int length = Framing.overhead(encoding) + message.readableBytes();
        if (encoding == Encoding.BINARY && !message.isReadable()) {
            throw new BadMessage("a binary message is empty");
        }
        byte kind = encoding == Encoding.JSON ? Framing.JSON : message.readByte();
        if (kind == Framing.JSON) {
            byte[] bytes = ByteBufUtil.getBytes(message);
            readJson(json.parse(bytes, 0, bytes.length));
        } else if (kind == Framing.PART || kind == Framing.FRAME) {
            readFrame(message, kind == Framing.FRAME);
        } else if (kind == Framing.TIME) {
            byte[] bytes = ByteBufUtil.getBytes(message);
            mind.receive(new ToMind.Time(BinaryTime.read(new ByteReader(bytes, 0, bytes.length))));
        }
        intake.add(length, System.nanoTime() - start, kind == Framing.FRAME);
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

    private void readJson(@Nullable Fields fields) {
        if (fields == null) {
            return;
        }
        Readers ready = readers;
        ToMind message = JsonNotices.isPercepts(fields)
                ? readers().batches().read(fields)
                : JsonNotices.read(ready == null ? null : ready.schema(), fields);
        if (message == null) {
            return;
        }
        if (message instanceof ToMind.Welcome welcome) {
            if (ready != null) {
                throw new BadMessage("a second welcome came");
            }
            Schema schema = welcome.schema();
            ViewBudget budget = new ViewBudget(memory);
            readers = new Readers(
                    schema,
                    new FrameReader(schema, mind.remembered(), budget, mind::bodiesAskedFor),
                    new JsonBatchReader(schema, mind.remembered(), budget, mind::bodiesAskedFor));
        } else if (ready != null) {
            ready.frames().observe(message);
            ready.batches().observe(message);
        }
        mind.receive(message);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        mind.closed("the game closed the link");
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        broken = true;
        mind.closed(explain(cause));
        Framing.close(context.channel());
    }

    private String explain(Throwable cause) {
        Throwable inner = cause instanceof DecoderException && cause.getCause() != null ? cause.getCause() : cause;
        if (inner instanceof SSLException failure) {
            return TlsFailures.explain(failure);
        } else if (cause instanceof IOException) {
            return "the link failed: " + cause.getMessage();
        } else if (cause instanceof TooLongFrameException) {
            // The first bytes of some other protocol read as a huge length.
            return (readers == null ? "the other end sent no valid CIGA message, or " : "")
                    + tooMuch("a message has more than " + maxBytes + " bytes");
        } else if (cause instanceof BadMessage bad && bad.isTooLarge()) {
            return tooMuch(String.valueOf(bad.getMessage()));
        }
        return "the other end sent no valid CIGA message: " + cause.getMessage();
    }

    private static String tooMuch(String detail) {
        return "the game sent more than the mind's memory limit allows: " + detail;
    }
}
