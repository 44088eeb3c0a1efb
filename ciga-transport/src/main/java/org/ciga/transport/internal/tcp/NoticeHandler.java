package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.io.IOException;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryTime;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.json.Fields;
import org.ciga.transport.internal.json.Json;
import org.ciga.transport.internal.json.JsonBatchReader;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.link.Intake;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** Decodes what a game sends, and hands it to the mind. */
final class NoticeHandler extends SimpleChannelInboundHandler<ByteBuf> {
    private final Encoding encoding;
    private final LinkToGame.Receiver mind;
    final Intake intake = new Intake();
    private final ByteWriter frame = new ByteWriter();
    private volatile @Nullable Readers readers;
    private boolean broken;

    /** What can only be made once the welcome has brought the schema. */
    private record Readers(Schema schema, FrameReader frames, JsonBatchReader batches) {}

    NoticeHandler(Encoding encoding, LinkToGame.Receiver mind) {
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
        byte kind = encoding == Encoding.JSON ? Framing.JSON : message.readByte();
        if (kind == Framing.JSON) {
            byte[] bytes = ByteBufUtil.getBytes(message);
            readJson(Json.parse(bytes, 0, bytes.length));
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
        if (frame.size() + length > Limits.INCOMING_BYTES) {
            throw new BadMessage("a frame has more than " + Limits.INCOMING_BYTES + " bytes");
        }
        int at = frame.extend(length);
        part.readBytes(frame.array(), at, length);
        if (last) {
            readers().frames().read(new ByteReader(frame.array(), 0, frame.size()), mind::receive);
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
            Schema schema = welcome.schema();
            readers = new Readers(
                    schema, new FrameReader(schema, mind.remembered()), new JsonBatchReader(schema, mind.remembered()));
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
        mind.closed((cause instanceof IOException ? "the link failed: " : "the other end sent no valid CIGA message: ")
                + cause.getMessage());
        Framing.close(context.channel());
    }
}
