package org.ciga.jason;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.RefusedException;
import org.ciga.transport.HostAndPort;
import org.ciga.transport.Tls;
import org.jspecify.annotations.Nullable;

/** Where a game is and how to get in, as the parameters of {@link Game} say. An empty token is none. */
record GameAddress(
        InetSocketAddress address,
        String token,
        boolean usesTls,
        @Nullable Source trusted) {
    private static final String TLS = "tls://";

    static final GameAddress USUAL = new GameAddress(HostAndPort.parse("localhost:7411"), "", false, null);

    static GameAddress of(List<String> parameters, Source project) {
        if (parameters.size() > 3) {
            throw new IllegalArgumentException("the game takes an address, a token and a certificate, and no more");
        } else if (parameters.isEmpty()) {
            return USUAL;
        }
        String written = parameters.get(0).strip();
        boolean usesTls = written.startsWith(TLS);
        if (parameters.size() > 2 && !usesTls) {
            throw new IllegalArgumentException("a certificate to trust needs an address that begins with " + TLS);
        }
        return new GameAddress(
                HostAndPort.parse(usesTls ? written.substring(TLS.length()) : written),
                parameters.size() > 1 ? parameters.get(1) : "",
                usesTls,
                parameters.size() > 2 ? project.sibling(parameters.get(2)) : null);
    }

    CognitiveInterface connect() throws IOException {
        Connector connector = CognitiveInterface.connector();
        String secret = token.isBlank() ? System.getenv().getOrDefault("CIGA_TOKEN", "") : token;
        if (!secret.isBlank()) {
            connector.token(secret.strip());
        }
        if (usesTls) {
            connector.tls(context());
        }
        return connector.connect(address.getHostString(), address.getPort());
    }

    private SSLContext context() throws IOException {
        try {
            return trusted == null ? SSLContext.getDefault() : Tls.trusting(trusted.file());
        } catch (NoSuchAlgorithmException e) {
            throw new IOException("this Java has no TLS", e);
        }
    }

    /** For someone who writes no Java: a failure says what to change, in the project or on the command line. */
    CognitiveInterface connectOrAdvise() throws IOException {
        try {
            return connect();
        } catch (IOException | RefusedException e) {
            throw new IOException(e.getMessage() + remedy(e), e);
        }
    }

    /** A failure of TLS itself has no code. */
    private static String remedy(Exception failure) {
        String code = failure instanceof RefusedException refusal ? refusal.code() : "";
        String message = String.valueOf(failure.getMessage());
        if (code.equals("wrong-token")) {
            return "; give its token as Game's second parameter, with --token, or in CIGA_TOKEN";
        } else if (code.equals("tls-required")) {
            return "; begin Game's address with tls://, or give --tls, or --trust with its certificate";
        } else if (message.contains("does not trust")) {
            return "; give its PEM file as Game's third parameter, or with --trust";
        } else if (message.contains("does not use TLS")) {
            return "; leave out tls://, --tls and --trust, or give --no-tls";
        }
        return "";
    }

    /** Without the token. */
    @Override
    public String toString() {
        return address.toString();
    }
}
