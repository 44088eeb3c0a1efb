package org.ciga.mcp;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.RefusedException;
import org.ciga.tools.LinkOptions;
import org.ciga.tools.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The subcommand {@code mcp}. It is public only so that {@code ciga} can load it as a service. */
@Command(
        name = "mcp",
        description = "Serves a body to a language model, as MCP tools on standard input and output.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class McpCommand implements Subcommand {
    /** Well within the minute after which the official clients cancel a call, which would abort its action. */
    private static final Duration STANDSTILL = Duration.ofSeconds(20);

    /** A game may listen before it has added its bodies. */
    private static final Duration LOADING = Duration.ofSeconds(5);

    @Spec
    CommandSpec spec;

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            description = "Where the game listens. Default: ${DEFAULT-VALUE}.")
    String game = "127.0.0.1:7411";

    @Option(names = "--body", paramLabel = "ID", required = true, description = "The body to take.")
    String bodyId;

    @Mixin
    LinkOptions link;

    @Option(
            names = "--limit",
            paramLabel = "CHARACTERS",
            description = "The longest that a result may be. Default: ${DEFAULT-VALUE}.")
    int limit = 6000;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description =
                    "The game time after which a call returns, though its action goes on. Default: ${DEFAULT-VALUE}.")
    double patience = 30;

    @Override
    public Integer call() throws IOException, InterruptedException {
        InetSocketAddress address = link.address(game);
        if (limit < Page.LEAST_LIMIT || !(patience > 0)) {
            throw new ParameterException(
                    spec.commandLine(), "--limit must be at least " + Page.LEAST_LIMIT + ", and --patience above 0");
        }
        Connector connector = CognitiveInterface.connector();
        link.token().ifPresent(connector::token);
        link.tls().ifPresent(connector::tls);
        // Whatever a library prints must not get into the protocol.
        System.setOut(System.err);
        try (CognitiveInterface ciga = connector.connect(address.getHostString(), address.getPort())) {
            // If it never comes, the game's refusal says why.
            ciga.awaitOffer(bodyId, LOADING);
            Server server = new Server(ciga, bodyId, limit, patience, STANDSTILL);
            server.serve(
                    spec.root().version()[0].replace("ciga ", ""), System.in, new FileOutputStream(FileDescriptor.out));
            return 0;
        } catch (RefusedException e) {
            throw new IOException(e.getMessage() + remedy(e.code()), e);
        }
    }

    private static String remedy(String code) {
        return switch (code) {
            case "tls-required" -> "; give --tls, or --trust with its certificate";
            case "wrong-token" -> "; give its token with --token, or in CIGA_TOKEN";
            default -> "";
        };
    }
}
