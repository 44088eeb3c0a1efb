package org.ciga.physical;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import javax.net.ssl.SSLContext;
import org.ciga.physical.access.Tokens;
import org.ciga.transport.internal.tcp.Door;
import org.jspecify.annotations.Nullable;

/** Where a game listens, and who may link to it. {@link PhysicalBuilder} says what each choice means. */
final class Access {
    private @Nullable InetSocketAddress address;
    private @Nullable Tokens tokens;
    private boolean anyone;
    private @Nullable SSLContext tls;
    private boolean clientCertificates;

    void listen(int port) {
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    void listen(String host, int port) {
        address = new InetSocketAddress(host, port);
    }

    void tokens(Tokens accepted) {
        tokens = tokens == null ? Objects.requireNonNull(accepted) : tokens.and(accepted);
    }

    void allowAnyone() {
        anyone = true;
    }

    void tls(SSLContext context) {
        tls = Objects.requireNonNull(context);
    }

    void requireClientCertificates() {
        clientCertificates = true;
    }

    void check() {
        if (anyone && tokens != null) {
            throw new IllegalStateException("allowAnyone() cannot go with tokens; choose one");
        }
        if (clientCertificates && tls == null) {
            throw new IllegalStateException("requireClientCertificates() needs tls(context)");
        }
        boolean isOpen = tokens == null && !anyone;
        if (isOpen
                && address != null
                && !address.isUnresolved()
                && !address.getAddress().isLoopbackAddress()) {
            throw new IllegalStateException("listening on " + address.getHostString()
                    + " lets in other machines, so it needs a token, or allowAnyone()");
        }
    }

    /** Null if the game does not listen. */
    @Nullable
    Door door(LinkLimits limits) {
        return address == null ? null : limits.door(address, tls, clientCertificates);
    }

    @Nullable
    Tokens acceptedTokens() {
        return tokens;
    }
}
