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
 */
public record Door(
        InetSocketAddress address, @Nullable SSLContext tls, boolean needsClientCertificate, Duration helloTime) {}
