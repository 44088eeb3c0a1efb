package org.ciga.quagents;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.ciga.cognitive.CognitiveInterface;

/**
 * Serves the Quagents text protocol, as an ordinary mind of a game whose ontology imports {@code urn:ciga:quagents}. Each
 * connection spawns a bot, which goes when the connection does. Safe for any thread. Its one thread is a daemon.
 *
 * <p>The protocol has no tokens, so whoever can reach the port can do all that the link's token allows a spawned bot.
 */
public final class QuagentsGateway implements AutoCloseable {
    /** Where old clients look for it. */
    public static final int DEFAULT_PORT = 33333;

    private static final int BACKLOG = 1024;

    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("ciga-quagents", true), NioIoHandler.newFactory());
    private final Set<Client> clients = new LinkedHashSet<>();
    private final CognitiveInterface link;
    private final int maxBots;
    private final InetSocketAddress address;

    private QuagentsGateway(CognitiveInterface link, InetSocketAddress wanted, int maxBots) throws IOException {
        this.link = link;
        this.maxBots = maxBots;
        ChannelFuture bound = new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                .childHandler(new ChannelInitializer<SocketChannel>() {
                    @Override
                    protected void initChannel(SocketChannel channel) {
                        admit(channel);
                    }
                })
                .bind(wanted)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            close();
            throw new IOException(
                    "cannot listen on " + wanted.getHostString() + ":" + wanted.getPort() + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        address = (InetSocketAddress) bound.channel().localAddress();
    }

    /**
     * Starts listening. The link stays the caller's to close; once it has closed, bots die and connections are refused.
     *
     * @param maxBots how many clients it serves at a time
     * @throws IOException if the address cannot be bound
     * @throws IllegalArgumentException if the game's ontology has no Quagents
     */
    public static QuagentsGateway start(CognitiveInterface link, InetSocketAddress address, int maxBots)
            throws IOException {
        if (maxBots < 1) {
            throw new IllegalArgumentException("the number of bots must be 1 or more, not " + maxBots);
        }
        link.schema().concept(Terms.quagents("Quagent"));
        return new QuagentsGateway(link, address, maxBots);
    }

    private void admit(SocketChannel channel) {
        Client client = new Client(channel, clients::remove);
        channel.pipeline().addLast(new Lines(), client);
        if (clients.size() == maxBots) {
            channel.eventLoop().execute(() -> client.refuse("the limit of " + maxBots + " bots is reached"));
        } else {
            clients.add(client);
            client.spawn(link);
        }
    }

    /** Where it listens, with the real port where 0 was asked for. */
    public InetSocketAddress address() {
        return address;
    }

    /** Tells every client that its bot is dying, closes the connections, and returns once the port is free. */
    @Override
    public synchronized void close() {
        if (!loop.isShuttingDown()) {
            loop.submit(() -> List.copyOf(clients).forEach(Client::die)).awaitUninterruptibly();
            loop.shutdownGracefully(0, 0, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }
}
