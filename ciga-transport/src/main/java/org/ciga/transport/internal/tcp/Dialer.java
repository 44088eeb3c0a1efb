package org.ciga.transport.internal.tcp;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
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
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.ciga.transport.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * How a mind reaches a game. It may be used again and again, and looks the host up anew each time.
 *
 * @param timeout for the TCP connection alone
 * @param tls null for none
 */
public record Dialer(
        String host,
        int port,
        Duration timeout,
        Encoding encoding,
        @Nullable SSLContext tls) {

    /**
     * Opens a channel with a thread of its own, which ends when the channel closes. It can be written to at once; a TLS
     * handshake that fails later reaches the handlers as an exception.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    SocketChannel open(ChannelHandler... handlers) throws IOException {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
        @Nullable SSLEngine engine = tls == null ? null : verifyingEngine(tls);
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
                        if (engine != null) {
                            opened.pipeline().addLast(Framing.tls(engine));
                        }
                        opened.pipeline().addLast(handlers);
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
        return (SocketChannel) connected.channel();
    }

    private SSLEngine verifyingEngine(SSLContext context) {
        SSLEngine engine = context.createSSLEngine(host, port);
        engine.setUseClientMode(true);
        SSLParameters parameters = engine.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        engine.setSSLParameters(parameters);
        return engine;
    }
}
