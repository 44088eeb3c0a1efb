package org.ciga.cognitive;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.Endpoint;
import org.ciga.transport.Tls;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.link.LocalEndpoint;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.tcp.Dialer;
import org.ciga.transport.internal.tcp.TcpLinkToGame;
import org.jspecify.annotations.Nullable;

/** The choices for a link to a game. For one thread; it may make several links. */
public final class Connector {
    /** How often the game is asked for the time, in its own seconds, which is how exact a wait in game time is. */
    private static final double TIME_INTERVAL = 0.05;

    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final long LEAST_MEMORY = 1 << 20;
    private static final long MOST_DEFAULT_MEMORY = 512 << 20;

    private Encoding encoding = Encoding.BINARY;
    private Duration timeout = Duration.ofSeconds(30);
    private @Nullable Duration patience;
    private @Nullable String token;
    private @Nullable SSLContext tls;
    private long memory = Math.min(Runtime.getRuntime().maxMemory() / 4, MOST_DEFAULT_MEMORY);
    private @Nullable Schema expected;
    private Consumer<Throwable> onException = thrown -> {};
    private int remembered = 1024;
    private boolean closesAtExit = true;

    Connector() {}

    /** Chooses the encoding of a TCP link. The default is binary. */
    public Connector encoding(Encoding chosen) {
        encoding = Objects.requireNonNull(chosen);
        return this;
    }

    /** Sets how long to wait for the connection, and then for TLS and the game's welcome. The default is 30 seconds. */
    public Connector timeout(Duration limit) {
        if (limit.isNegative() || limit.isZero()) {
            throw new IllegalArgumentException("a timeout must be above zero, not " + limit);
        }
        timeout = limit;
        return this;
    }

    /**
     * Sets for how long a TCP link keeps trying while its game cannot be reached: at first, so that a mind may start before
     * its game, and after each lost connection. The default is 30 seconds, or the game's grace period if that is longer. With zero, {@code connect} tries once, and a lost
     * connection ends the link and frees its bodies at once.
     */
    public Connector retryFor(Duration limit) {
        if (limit.isNegative()) {
            throw new IllegalArgumentException("the time to retry must be zero or more, not " + limit);
        }
        patience = limit;
        return this;
    }

    /**
     * Leaves a TCP link open while the JVM exits, for a program whose own shutdown hook needs it and then closes it. By
     * default it closes at once, so that the game keeps no bodies for minds that are gone.
     */
    public Connector keepOpenAtExit() {
        closesAtExit = false;
        return this;
    }

    /** Gives the secret that the game asks for. */
    public Connector token(String secret) {
        token = Objects.requireNonNull(secret);
        return this;
    }

    /**
     * Uses TLS on a TCP link. The game's certificate must be one that the context trusts, and must name the host as it
     * is given to {@link #connect(String, int)}. {@link Tls} makes contexts from PEM files, and {@link
     * SSLContext#getDefault} trusts the public authorities.
     */
    public Connector tls(SSLContext context) {
        tls = Objects.requireNonNull(context);
        return this;
    }

    /**
     * Bounds what a game can make a TCP link keep, in estimated bytes: its views, its offers and its unsent requests may
     * each take this much, and one message an eighth of it. Past that the link closes, and says why. The default is a
     * quarter of the heap, and at most 512 MiB.
     */
    public Connector memoryLimit(long bytes) {
        if (bytes < LEAST_MEMORY) {
            throw new IllegalArgumentException("a link needs at least " + LEAST_MEMORY + " bytes, not " + bytes);
        }
        memory = bytes;
        return this;
    }

    /** Refuses a game whose ontology lacks or changes anything in the one that the mind was written for. */
    public Connector expect(Schema schema) {
        expected = Objects.requireNonNull(schema);
        return this;
    }

    /**
     * Sets how many of the objects that have left its view each body {@linkplain View#remembered remembers}. The default
     * is 1,024, which a body that travels fills with some 300 kB. A mind that lets more than this many leave between
     * two reads may be told that a destroyed one has disappeared.
     */
    public Connector remember(int objects) {
        if (objects < 0) {
            throw new IllegalArgumentException("a body must remember zero or more objects, not " + objects);
        }
        remembered = objects;
        return this;
    }

    /**
     * Tells the listener of whatever a {@link Mind} or a callback throws, which is also logged. It is called on the
     * thread that threw, and before that body's lock-step turn ends.
     */
    public Connector onException(Consumer<Throwable> listener) {
        onException = Objects.requireNonNull(listener);
        return this;
    }

    /**
     * Connects over TCP, and {@linkplain #retryFor waits} for a game that is not there yet.
     *
     * @throws IOException if no game answers there, or TLS fails; the message says why
     * @throws RefusedException if the game refuses, or the protocols or ontologies differ; the message says how
     */
    public CognitiveInterface connect(String host, int port) throws IOException {

        try {
            Dialer dialer = new Dialer(
                    host,
                    port,
                    timeout,
                    Objects.requireNonNullElse(patience, PATIENCE),
                    patience == null,
                    encoding,
                    tls);
            return greet(mind -> new TcpLinkToGame(dialer, memory, closesAtExit, mind), memory);
        } catch (IOException e) {
            throw new IOException("cannot reach a game at " + host + ":" + port + ": " + e.getMessage(), e);
        }
    }

    /**
     * Connects to a game in this process. It need not be updating, so the game's own thread may call this.
     *
     * @throws RefusedException if the game has closed, or the ontologies differ
     */
    public CognitiveInterface connect(Endpoint game) {
        if (!(game instanceof LocalEndpoint local)) {
            throw new IllegalArgumentException("an endpoint must come from PhysicalInterface.endpoint()");
        }

        try {
            return greet(local::connect, Long.MAX_VALUE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CognitiveInterface greet(Function<LinkToGame.Receiver, LinkToGame> newLink, long limit) throws IOException {
        Connection connection = new Connection(newLink, onException, remembered, limit);
        try {
            connection.link.open(new ToGame.Hello(token, TIME_INTERVAL));
            ToMind.Welcome welcome = awaitWelcome(connection);
            List<String> differences = expected == null ? List.of() : expected.mismatchesWith(welcome.schema());
            if (!differences.isEmpty()) {
                throw new RefusedException(
                        "ontology-differs",
                        "the game's ontology differs from the mind's:\n- " + String.join("\n- ", differences));
            }
            return new CognitiveInterface(connection, welcome);
        } catch (IOException | RuntimeException e) {
            connection.link.close();
            throw e;
        }
    }

    private ToMind.Welcome awaitWelcome(Connection connection) throws IOException {
        try {
            return connection.welcome.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted while waiting for the welcome", e);
        } catch (ExecutionException e) {
            RefusedException refusal = RefusedException.from(e);
            if (refusal.code().equals(LinkToGame.LOST)) {
                throw new IOException(refusal.getMessage(), e);
            }
            throw refusal;
        }
    }
}
