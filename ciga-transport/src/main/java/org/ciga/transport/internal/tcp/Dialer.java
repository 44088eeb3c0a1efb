package org.ciga.transport.internal.tcp;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import org.ciga.transport.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * How a mind reaches a game. It may be used again and again, and looks the host up anew each time.
 *
 * @param timeout for the first connection, and then for its welcome
 * @param patience for how long it is tried again while the game cannot be reached
 * @param followsGrace whether a longer grace period of the game's takes the place of that
 * @param tls null for none
 */
public record Dialer(
        String host,
        int port,
        Duration timeout,
        Duration patience,
        boolean followsGrace,
        Encoding encoding,
        @Nullable SSLContext tls) {

    /** Starts connecting. A TLS handshake that fails later reaches the handlers as an exception. */
    ChannelFuture open(EventLoop thread, Duration limit, ChannelHandler... handlers) throws UnknownHostException {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
        @Nullable SSLEngine engine = tls == null ? null : verifyingEngine(tls);
        return new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int)
                        Math.min(Integer.MAX_VALUE, TimeUnit.MILLISECONDS.convert(limit)))
                .handler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel opened) {
                        if (engine != null) {
                            opened.pipeline().addLast(Framing.tls(engine));
                        }
                        opened.pipeline().addLast(handlers);
                    }
                })
                .connect(address);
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
