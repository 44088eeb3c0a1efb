package org.ciga.jade;

import jade.core.Profile;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.RefusedException;
import org.ciga.transport.HostAndPort;
import org.jspecify.annotations.Nullable;

/** The link that a container's options name, which opens when an agent first needs it. Safe for any thread. */
final class SharedLink {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final String game;
    private final @Nullable String token;
    private @Nullable CognitiveInterface link;

    SharedLink(Profile options) {
        game = options.getParameter("ciga-connect", "127.0.0.1:7411");
        token = options.getParameter("ciga-token", System.getenv("CIGA_TOKEN"));
    }

    synchronized CognitiveInterface get() throws IOException {
        if (link == null || !link.isOpen()) {
            InetSocketAddress address = address();
            Connector connector = CognitiveInterface.connector().timeout(PATIENCE);
            if (token != null && !token.isBlank()) {
                connector.token(token.strip());
            }
            try {
                link = connector.connect(address.getHostString(), address.getPort());
            } catch (RefusedException e) {
                throw new IOException(e.getMessage() + remedy(e.code()), e);
            }
        }
        return link;
    }

    private InetSocketAddress address() throws IOException {
        try {
            return HostAndPort.parse(game);
        } catch (IllegalArgumentException e) {
            throw new IOException("-ciga-connect " + e.getMessage(), e);
        }
    }

    private static String remedy(String code) {
        return switch (code) {
            case "tls-required" -> "; for TLS, start the agents from Java, with JadePlatform";
            case "wrong-token" -> "; give its token with -ciga-token, or in CIGA_TOKEN";
            default -> "";
        };
    }

    synchronized void close() {
        if (link != null) {
            link.close();
        }
    }
}
