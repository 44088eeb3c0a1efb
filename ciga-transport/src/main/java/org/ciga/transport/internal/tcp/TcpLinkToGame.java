package org.ciga.transport.internal.tcp;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.SocketChannel;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.concurrent.RejectedExecutionException;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryRequests;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.json.JsonRequests;
import org.ciga.transport.internal.link.Intake;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** The mind's end of a TCP link. Requests that are sent close together share one write to the socket. */
public final class TcpLinkToGame implements LinkToGame {
    private final SocketChannel channel;
    private final Encoding encoding;
    private final NoticeHandler notices;
    private final Receiver mind;
    private final Deque<Encoded> queue = new ArrayDeque<>();
    private final long memory;
    private long queuedWeight;
    private boolean draining;
    private boolean closing;

    private record Encoded(byte kind, ByteWriter bytes) {
        long weight() {
            return (long) Weight.ITEM + bytes.array().length;
        }
    }

    /**
     * Connects, or throws {@link IOException}.
     *
     * @param memory the {@link Weight} of the views, of one message as it is decoded, and of the requests that are unsent
     */
    public TcpLinkToGame(Dialer dialer, long memory, Receiver mind) throws IOException {
        this.memory = memory;
        this.mind = mind;
        encoding = dialer.encoding();
        notices = new NoticeHandler(encoding, memory, mind);
        channel = dialer.open(Framing.decoder(encoding, notices.maxBytes), notices, new Resumer());
        if (encoding == Encoding.BINARY) {
            // Not from this thread, where a buffer would be lost if the link's thread had ended.
            onLinkThread(() -> Framing.write(channel, channel.alloc().buffer().writeInt(Framing.BINARY_OPENING)));
        }
    }

    /** Encodes on the caller's thread, so that a request that is too large fails there and the link stays. */
    @Override
    public void send(ToGame request) {
        Encoded encoded = encode(request);
        if (encoded.bytes().size() >= Limits.MESSAGE_BYTES) {
            throw BadMessage.tooLarge();
        }
        synchronized (this) {
            if (closing) {
                return;
            }
            if (queuedWeight > memory) {
                String why = "the game left " + queue.size() + " messages unread";
                onLinkThread(() -> mind.closed(why));
                queue.clear();
                close();
            } else {
                queue.add(encoded);
                queuedWeight += encoded.weight();
                wake();
            }
        }
    }

    private Encoded encode(ToGame request) {
        ByteWriter out = new ByteWriter();
        if (encoding == Encoding.BINARY && request instanceof ToGame.Act act) {
            BinaryRequests.write(notices.schema(), act, out);
            return new Encoded(Framing.ACT, out);
        }
        if (encoding == Encoding.BINARY && request instanceof ToGame.Done done) {
            BinaryRequests.write(done, out);
            return new Encoded(Framing.DONE, out);
        }
        byte[] json = JsonRequests.write(request);
        out.put(json, 0, json.length);
        return new Encoded(Framing.JSON, out);
    }

    private synchronized void wake() {
        if (!draining) {
            draining = true;
            onLinkThread(this::drain);
        }
    }

    private void onLinkThread(Runnable task) {
        try {
            channel.eventLoop().execute(task);
        } catch (RejectedExecutionException e) {
            // The thread ends only after the link has closed, which the mind has been told.
            closing = true;
        }
    }

    private void drain() {
        for (Encoded next = next(); next != null; next = next()) {
            ByteWriter bytes = next.bytes();
            if (next.kind() == Framing.JSON) {
                Framing.writeJson(channel, encoding, Arrays.copyOf(bytes.array(), bytes.size()));
            } else {
                Framing.writeBinary(channel, next.kind(), bytes.array(), 0, bytes.size());
            }
        }
        if (isFinished()) {
            Framing.finish(channel);
        } else {
            channel.flush();
        }
    }

    private synchronized @Nullable Encoded next() {
        Encoded next = channel.isWritable() ? queue.poll() : null;
        draining = next != null;
        queuedWeight -= next == null ? 0 : next.weight();
        return next;
    }

    private synchronized boolean isFinished() {
        return closing && queue.isEmpty();
    }

    @Override
    public Intake intake() {
        return notices.intake;
    }

    @Override
    public synchronized void close() {
        if (!closing) {
            closing = true;
            wake();
            onLinkThread(() -> Framing.closeSoon(channel));
        }
    }

    /** Goes on writing once the socket takes bytes again. */
    private final class Resumer extends ChannelInboundHandlerAdapter {
        @Override
        public void channelWritabilityChanged(ChannelHandlerContext context) {
            wake();
        }
    }
}
