package org.ciga.pekko;

import com.typesafe.config.Config;
import com.typesafe.config.ConfigFactory;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import org.apache.pekko.actor.AddressFromURIString;
import org.apache.pekko.actor.BootstrapSetup;
import org.apache.pekko.actor.setup.ActorSystemSetup;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.remote.RemoteTransportException;
import org.apache.pekko.remote.artery.tcp.SSLEngineProviderSetup;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.transport.HostAndPort;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The choices for a {@link MindNode}. For one thread. A choice that is plainly wrong throws {@link IllegalArgumentException}. */
public final class NodeBuilder {
    private static final String SYSTEM = "ciga";
    private static final String ARTERY = "pekko.remote.artery.";
    private static final String SEEDS = "pekko.cluster.seed-nodes";
    private static final int HIGHEST_PORT = 65_535;

    private final Function<CognitiveInterface, MindFactory> factories;
    private final Map<String, Game> games = new TreeMap<>();
    private final Map<String, Object> choices = new HashMap<>();
    private Config given = ConfigFactory.empty();
    private @Nullable SSLContext tls;
    private boolean allowsAnyone;

    NodeBuilder(Function<CognitiveInterface, MindFactory> factories) {
        this.factories = factories;
    }

    /** Adds a game, whose name is {@code HOST:PORT}. Every node must have the same names. */
    public NodeBuilder game(String host, int port) {
        return game(host + ":" + port, host, port, CognitiveInterface.connector());
    }

    /**
     * Adds a game by a name of your own, under which its minds' states are stored. The node keeps the connector, which may
     * have a token and TLS. Every node must give the game the same token.
     */
    public NodeBuilder game(String name, String host, int port, Connector connector) {
        require(!name.isEmpty() && !name.contains("|"), "a game's name must not be empty or have a | in it");
        require(port > 0 && port <= HIGHEST_PORT, "a game's port must be from 1 to 65535, not " + port);
        require(!games.containsKey(name), "there is a game '" + name + "' already");
        games.put(name, new Game(name, Objects.requireNonNull(host), port, connector.keepOpenAtExit()));
        return this;
    }

    /**
     * Sets the address that it binds, and by which the other nodes reach it. The default is a free port of the loopback
     * address. Any other address needs {@link #tls} or {@link #allowAnyone}.
     */
    public NodeBuilder listen(String host, int port) {
        require(port >= 0 && port <= HIGHEST_PORT, "a node's port must be from 0 to 65535, not " + port);
        choices.put(ARTERY + "canonical.hostname", Objects.requireNonNull(host));
        choices.put(ARTERY + "canonical.port", port);
        return this;
    }

    /**
     * Joins the cluster through these nodes, each {@code HOST:PORT} as it listens. The first founds the cluster if no other
     * answers. With none, this node founds one at once, which others may join.
     */
    public NodeBuilder seeds(String... addresses) {
        choices.put(SEEDS, Arrays.stream(addresses).map(NodeBuilder::seed).toList());
        return this;
    }

    private static String seed(String address) {
        InetSocketAddress seed = HostAndPort.parse(address);
        return "pekko://" + SYSTEM + "@" + seed.getHostString() + ":" + seed.getPort();
    }

    /**
     * Uses TLS between nodes, with a context such as {@link org.ciga.transport.Tls#mutual} makes. Any node that it trusts
     * may join, and each certificate must name the host that its node listens on.
     */
    public NodeBuilder tls(SSLContext context) {
        tls = Objects.requireNonNull(context);
        choices.put(ARTERY + "transport", "tls-tcp");
        return this;
    }

    /** Lets it listen on a network with no TLS. Whoever can reach the port can then join the cluster, or stop it. */
    public NodeBuilder allowAnyone() {
        allowsAnyone = true;
        return this;
    }

    /** Gives more of Pekko's settings. They yield to this builder's choices, and override an {@code application.conf}. */
    public NodeBuilder config(Config settings) {
        given = settings.withFallback(given);
        return this;
    }

    /**
     * Connects to each game, and then waits until the node has joined the cluster.
     *
     * @throws IOException if it cannot listen, reach a game or join; the message says why
     * @throws org.ciga.cognitive.RefusedException if a game refuses the link
     * @throws IllegalStateException if it has no game, or would listen on a network unprotected
     */
    public MindNode start() throws IOException, InterruptedException {
        Config settings = settings();
        int shards = settings.getInt(SameSettings.SHARDS);
        require(shards >= 1 && shards <= 10_000, SameSettings.SHARDS + " must be from 1 to 10000, not " + shards);
        boolean isAlone = settings.getStringList(SEEDS).isEmpty();
        // Pekko would join the seeds at once, and a node that cannot reach its games must not join.
        ActorSystem<Void> system =
                newSystem(ConfigFactory.parseMap(Map.of(SEEDS, List.of())).withFallback(settings));
        try {
            Store store = new Store(system, isAlone);
            List<Outpost> outposts = games.values().stream()
                    .map(game -> new Outpost(game, store, shards, factories))
                    .toList();
            MindNode node = new MindNode(system, outposts);
            for (Outpost outpost : outposts) {
                outpost.connect();
            }
            Cluster cluster = Cluster.get(system);
            cluster.joinSeedNodes(
                    isAlone
                            ? List.of(cluster.selfAddress())
                            : settings.getStringList(SEEDS).stream()
                                    .map(AddressFromURIString::parse)
                                    .toList());
            node.awaitJoined();
            Shards.keepAlive(system, shards, outposts);
            return node;
        } catch (IOException | InterruptedException | RuntimeException e) {
            system.terminate();
            throw e;
        }
    }

    private Config settings() throws IOException {
        if (games.isEmpty()) {
            throw new IllegalStateException("a node needs a game; call game(host, port)");
        }
        choices.put(SameSettings.GAMES, String.join("|", games.keySet()));
        Config settings = ConfigFactory.load(ConfigFactory.parseMap(choices)
                .withFallback(given)
                .withFallback(ConfigFactory.defaultApplication())
                .withFallback(ConfigFactory.parseResources(NodeBuilder.class, "defaults.conf")));
        String bound = settings.getString(ARTERY + "bind.hostname");
        String host = bound.isEmpty() ? settings.getString(ARTERY + "canonical.hostname") : bound;
        if (!allowsAnyone
                && !settings.getString(ARTERY + "transport").equals("tls-tcp")
                && (host.startsWith("<") || !InetAddress.getByName(host).isLoopbackAddress())) {
            throw new IllegalStateException("on " + host + ", whoever reaches this node could join its cluster;"
                    + " call tls(context), or on a network that you trust allowAnyone()");
        }
        return settings;
    }

    private ActorSystem<Void> newSystem(Config settings) throws IOException {
        // Pekko's threads would race to set SLF4J up, which then prints a warning.
        LoggerFactory.getILoggerFactory();
        ActorSystemSetup setup = ActorSystemSetup.create(BootstrapSetup.create(settings));
        SSLContext context = tls;
        if (context != null) {
            setup = setup.withSetup(SSLEngineProviderSetup.create(system -> new MutualTls(context)));
        }
        try {
            return ActorSystem.create(Behaviors.empty(), SYSTEM, setup);
        } catch (RemoteTransportException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static void require(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
