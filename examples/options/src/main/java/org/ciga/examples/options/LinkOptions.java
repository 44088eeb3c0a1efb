package org.ciga.examples.options;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.ciga.transport.HostAndPort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** A picocli mixin, by which an example serves its world alone or runs its minds alone. For one thread. */
public final class LinkOptions {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int HIGHEST_PORT = 65_535;
    private static final List<String> FOR_SERVING = List.of("--host", "--port", "--tokens", "--allow-anyone");

    @Option(names = "--serve", description = "Run the world alone, in real time, until stopped.")
    private boolean serve;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to serve on; 0.0.0.0 is all of this machine's. Default: 127.0.0.1.")
    private String host = "127.0.0.1";

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to serve on; 0 picks one. Default: ${DEFAULT-VALUE}.")
    private int port;

    @Option(
            names = "--tokens",
            paramLabel = "FILE",
            description =
                    "Serve only minds with a token from this file: one a line, then any of bodies=a,b max=N observe control.")
    private @Nullable Path tokensFile;

    @Option(names = "--allow-anyone", description = "Serve other machines with no tokens.")
    private boolean anyone;

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            converter = Address.class,
            description = "Run the minds alone, in a served world.")
    private @Nullable InetSocketAddress world;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The token to connect with. Default: the variable CIGA_TOKEN, which other users cannot see.")
    private @Nullable String token = System.getenv("CIGA_TOKEN");

    private @Nullable Tokens tokens;

    LinkOptions(int usualPort) {
        port = usualPort;
    }

    /** Checks that the options agree, and reads the tokens. */
    void check(Usage usage, Example example) {
        Stream.of(List.of("--serve", "--inspect", "--record", Invocation.TEXT), FOR_SERVING, example.worldOptions())
                .flatMap(List::stream)
                .filter(usage::has)
                .forEach(option ->
                        usage.require(world == null, "--connect runs only the minds, so it cannot go with " + option));
        example.mindOptions().stream()
                .filter(usage::has)
                .forEach(
                        option -> usage.require(!serve, "--serve runs only the world, so it cannot go with " + option));
        Stream.concat(FOR_SERVING.stream(), example.servingOptions().stream())
                .forEach(option -> usage.requireFor(option, serve, "--serve"));
        usage.requireFor("--token", world != null, "--connect; a server takes --tokens FILE");
        usage.requireBetween("--port", port, 0, HIGHEST_PORT);
        usage.refuseTogether("--allow-anyone", List.of("--tokens"));
        InetAddress address = new InetSocketAddress(host, port).getAddress();
        if (address == null) {
            throw usage.mistake("--host '" + host + "' is no known name or address");
        }
        usage.require(
                tokensFile != null || anyone || address.isLoopbackAddress(),
                "--host " + host + " lets in other machines, so it needs --tokens FILE, or --allow-anyone");
        try {
            tokens = tokensFile == null ? null : Tokens.read(tokensFile);
        } catch (IOException e) {
            throw usage.mistake(String.valueOf(e.getMessage()));
        }
    }

    boolean serves() {
        return serve;
    }

    boolean connects() {
        return world != null;
    }

    boolean servesAnyone() {
        return anyone;
    }

    /** Has a game listen where, and for whom, the options say. Where it takes tokens, it takes one more. */
    PhysicalBuilder listen(PhysicalBuilder game, int onPort, Token own) {
        if (tokens != null) {
            game.tokens(tokens.and(Tokens.of(own)));
        }
        return (anyone ? game.allowAnyone() : game).listen(host, onPort);
    }

    int port() {
        return serve ? port : 0;
    }

    /** Where {@code --serve} puts a gateway that has no tokens: beyond loopback only with {@code --allow-anyone}. */
    public InetSocketAddress gatewayAddress() {
        InetSocketAddress asked = new InetSocketAddress(host, port);
        return anyone || asked.getAddress().isLoopbackAddress()
                ? asked
                : new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** The served world to run the minds in. Call it only when they run alone. */
    public InetSocketAddress world() {
        return Objects.requireNonNull(world);
    }

    /** The token that the minds have, if any. */
    public Optional<String> token() {
        return Optional.ofNullable(token).map(String::strip).filter(secret -> !secret.isEmpty());
    }

    /** Joins the served world, with the token if there is one. It waits ten seconds for a world that is starting. */
    public CognitiveInterface connect() throws IOException {
        Connector connector = CognitiveInterface.connector().timeout(TIMEOUT).retryFor(TIMEOUT);
        token().ifPresent(connector::token);
        return connector.connect(world().getHostString(), world().getPort());
    }

    static final class Address implements ITypeConverter<InetSocketAddress> {
        @Override
        public InetSocketAddress convert(String text) {
            try {
                return HostAndPort.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
