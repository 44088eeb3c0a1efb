package org.ciga.transport.internal.tcp;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryRequests;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.json.JsonRequests;
import org.ciga.transport.internal.link.Intake;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.jspecify.annotations.Nullable;

/** The mind's end of a TCP link. Requests that are sent close together share one write to the socket. */
public final class TcpLinkToGame implements LinkToGame {
    private final SocketChannel channel;
    private final Encoding encoding;
    private final NoticeHandler notices;
    private final Receiver mind;
    private final Deque<Encoded> queue = new ArrayDeque<>();
    private boolean draining;
    private boolean closing;

    private record Encoded(byte kind, ByteWriter bytes) {}

    /** Connects, or throws {@link IOException}. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public TcpLinkToGame(String host, int port, Duration timeout, Encoding encoding, Receiver mind) throws IOException {
        this.encoding = encoding;
        this.mind = mind;
        InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
        notices = new NoticeHandler(encoding, mind);
        EventLoopGroup thread = new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("ciga-link", true), NioIoHandler.newFactory());
        ChannelFuture connected = new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) Math.min(Integer.MAX_VALUE, timeout.toMillis()))
                .handler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel opened) {
                        opened.pipeline()
                                .addLast(Framing.decoder(encoding, Limits.INCOMING_BYTES), notices, new Resumer());
                    }
                })
                .connect(address)
                .awaitUninterruptibly();
        // The task runs after the handlers have been told of the close.
        connected
                .channel()
                .closeFuture()
                .addListener(closed -> thread.shutdownGracefully(0, Framing.CLOSE_SECONDS, TimeUnit.SECONDS));
        if (!connected.isSuccess()) {
            // Netty wraps the JDK's exception to add the address, which the caller names itself.
            Throwable cause = Objects.requireNonNullElse(connected.cause().getCause(), connected.cause());
            throw new IOException(cause.getMessage(), cause);
        }
        channel = (SocketChannel) connected.channel();
        if (encoding == Encoding.BINARY) {
            Framing.write(channel, channel.alloc().buffer().writeInt(Framing.BINARY_OPENING));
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
            if (queue.size() == Limits.QUEUED_MESSAGES) {
                onLinkThread(() -> mind.closed("the game left " + Limits.QUEUED_MESSAGES + " messages unread"));
                queue.clear();
                close();
            } else if (!closing) {
                queue.add(encoded);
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
