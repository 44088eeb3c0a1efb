package org.ciga.transport.internal.tcp;

import io.netty.channel.socket.SocketChannel;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryTime;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameReader;
import org.ciga.transport.internal.json.JsonBatchWriter;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;

/**
 * The game's end of a TCP link. For a JSON client it reads the game's own frames, as a binary client would, and
 * writes what each body gets. So the two encodings cannot disagree, and JSON costs the game thread nothing.
 */
final class TcpLinkToMind extends LinkToMind {
    private final SocketChannel channel;
    private final Encoding encoding;
    private final FrameReader frames;
    private final JsonBatchWriter batches;
    private final String peer;
    private volatile boolean gameReads = true;
    private boolean finished;

    TcpLinkToMind(SocketChannel channel, Encoding encoding, Schema schema) {
        super(channel.eventLoop());
        this.channel = channel;
        this.encoding = encoding;
        // Each batch is written as it is read, and remembering is the client's own affair.
        frames = new FrameReader(schema, 0);
        batches = new JsonBatchWriter(line -> Framing.writeJson(channel, encoding, line));
        peer = String.valueOf(channel.remoteAddress());
    }

    @Override
    public void setReading(boolean reading) {
        gameReads = reading;
        if (channel.eventLoop().inEventLoop()) {
            applyReading();
        } else {
            wake();
        }
    }

    void writabilityChanged() {
        applyReading();
        wake();
    }

    /** A mind that does not read its answers is not read either, so that answers cannot pile up. */
    void applyReading() {
        channel.config().setAutoRead(finished || (gameReads && channel.isWritable() && !isBackedUp()));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    protected void wakeWithin(long nanos) {
        try {
            channel.eventLoop().schedule(this::wake, nanos, TimeUnit.NANOSECONDS);
        } catch (RejectedExecutionException e) {
            abandon();
        }
    }

    void inputEnded() {
        if (finished) {
            Framing.finish(channel);
        }
        // The game closes the link once it has answered, which a game that is not updating never does.
        closeWithinDeadline();
    }

    void lost() {
        abandon();
    }

    @Override
    protected boolean isWritable() {
        return channel.isWritable();
    }

    @Override
    protected void write(ToMind notice) {
        if (encoding == Encoding.BINARY && notice instanceof ToMind.Time time) {
            ByteWriter out = new ByteWriter();
            BinaryTime.write(time.time(), out);
            Framing.writeBinary(channel, Framing.TIME, out.array(), 0, out.size());
            return;
        }
        frames.observe(notice);
        batches.observe(notice);
        Framing.writeJson(channel, encoding, JsonNotices.write(notice));
    }

    @Override
    protected void writeFrame(ByteWriter frame) {
        if (encoding == Encoding.JSON) {
            frames.read(new ByteReader(frame.array(), 0, frame.size()), batches::write);
            return;
        }
        int partBytes = Limits.MESSAGE_BYTES - 1;
        for (int at = 0; at < frame.size(); at += partBytes) {
            int length = Math.min(partBytes, frame.size() - at);
            Framing.writeBinary(
                    channel, at + length < frame.size() ? Framing.PART : Framing.FRAME, frame.array(), at, length);
        }
    }

    @Override
    protected void flush(boolean last) {
        if (last && !finished) {
            finished = true;
            Framing.finish(channel);
        } else {
            applyReading();
            channel.flush();
        }
    }

    @Override
    protected void closeWithinDeadline() {
        Framing.closeSoon(channel);
    }

    @Override
    public String toString() {
        return peer;
    }
}
