package org.ciga.tools;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.ciga.transport.HostAndPort;
import org.ciga.transport.Tls;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options for a token and TLS, as a picocli mixin for any {@link Subcommand} that connects to a game. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
public final class LinkOptions {
    @Spec(Spec.Target.MIXEE)
    CommandSpec spec;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The token to connect with. Default: the variable CIGA_TOKEN, which other users cannot see.")
    @Nullable
    String token = System.getenv("CIGA_TOKEN");

    @Option(names = "--tls", description = "Connect inside TLS, and trust the public authorities.")
    boolean tls;

    @Option(names = "--trust", paramLabel = "PEM", description = "Connect inside TLS, and trust only this.")
    @Nullable
    Path trusted;

    @Option(names = "--cert", paramLabel = "PEM", description = "A client certificate; it goes with --trust.")
    @Nullable
    Path certificate;

    @Option(names = "--key", paramLabel = "PEM", description = "Its key. Default: in the certificate's file.")
    @Nullable
    Path key;

    /** Reads {@code HOST:PORT} without resolving it. Anything else is wrong use of the command. */
    public InetSocketAddress address(String game) {
        try {
            return HostAndPort.parse(game);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage());
        }
    }

    /** The token, if one was given. */
    public Optional<String> token() {
        return Optional.ofNullable(token).map(String::strip).filter(given -> !given.isEmpty());
    }

    /** What to connect inside, if TLS was asked for. */
    public Optional<SSLContext> tls() throws IOException {
        require(certificate == null || trusted != null, "--cert goes with --trust");
        require(key == null || certificate != null, "--key goes with --cert");
        if (trusted != null) {
            return Optional.of(
                    certificate == null
                            ? Tls.trusting(trusted)
                            : Tls.mutual(certificate, key == null ? certificate : key, trusted));
        }
        try {
            return tls ? Optional.of(SSLContext.getDefault()) : Optional.empty();
        } catch (NoSuchAlgorithmException e) {
            throw new IOException("this Java has no TLS: " + e.getMessage(), e);
        }
    }

    private void require(boolean condition, String complaint) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), complaint);
        }
    }
}
