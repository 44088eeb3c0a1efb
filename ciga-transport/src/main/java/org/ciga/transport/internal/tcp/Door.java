package org.ciga.transport.internal.tcp;

import java.net.InetSocketAddress;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Where and how a game takes connections.
 *
 * @param tls null for none
 * @param helloTime for the TLS handshake and the hello together
 * @param silence after which a link with heartbeats is taken for dead
 * @param grace for which a resumable link is kept without a connection
 */
public record Door(
        InetSocketAddress address,
        @Nullable SSLContext tls,
        boolean needsClientCertificate,
        Duration helloTime,
        Duration silence,
        Duration grace) {
    Duration heartbeat() {
        return silence.dividedBy(Pulse.SILENT_BEATS);
    }
}
