package org.ciga.transport.internal.tcp;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.AdaptiveRecvByteBufAllocator;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.ciga.transport.internal.link.Game;

/** Accepts links in both encodings on one port, with one thread for all of them. */
public final class TcpServer implements AutoCloseable {
    private static final WriteBufferWaterMark UNSENT_BYTES = new WriteBufferWaterMark(128 << 10, 256 << 10);

    /** A link that is no longer read still has the rest of its last read decoded, so reads are kept small. */
    private static final int MOST_READ_BYTES = 16 << 10;

    private final EventLoopGroup thread = LinkThreads.start("ciga-server");
    private final ChannelGroup links = new DefaultChannelGroup(thread.next());
    private final Set<Doorstep> unwelcomed = new LinkedHashSet<>();
    private final Channel listener;

    /** Binds the address, or throws {@link UncheckedIOException}. */
    public TcpServer(Door door, Game game) {
        InetSocketAddress address = door.address();
        ChannelFuture bound = new ServerBootstrap()
                .group(thread)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                // Or a failed write would close the socket with a goodbye still unread in it.
                .childOption(ChannelOption.AUTO_CLOSE, false)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, UNSENT_BYTES)
                .childOption(
                        ChannelOption.RECVBUF_ALLOCATOR, new AdaptiveRecvByteBufAllocator(64, 2048, MOST_READ_BYTES))
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        links.add(channel);
                        Doorstep doorstep = new Doorstep(channel, door.helloTime(), unwelcomed);
                        channel.pipeline()
                                .addLast(new TlsDetector(door, doorstep), doorstep, new EncodingDetector(door, game));
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        listener = bound.channel();
        if (!bound.isSuccess()) {
            endThread();
            throw new UncheckedIOException(
                    "cannot listen on " + address.getHostString() + ":" + address.getPort() + ": "
                            + bound.cause().getMessage(),
                    new IOException(bound.cause()));
        }
    }

    public InetSocketAddress address() {
        return (InetSocketAddress) listener.localAddress();
    }

    /** Frees the port, gives links that are closing a moment to send their last messages, and ends the thread. */
    @Override
    public void close() {
        listener.close().awaitUninterruptibly();
        links.newCloseFuture().awaitUninterruptibly(Framing.CLOSE_SECONDS, TimeUnit.SECONDS);
        endThread();
    }

    private void endThread() {
        thread.shutdownGracefully(0, Framing.CLOSE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
    }
}
