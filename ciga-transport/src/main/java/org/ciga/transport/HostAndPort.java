package org.ciga.transport;

import java.net.InetSocketAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an address as people write it on a command line or in a file. Safe for any thread. */
public final class HostAndPort {
    private static final Pattern FORM = Pattern.compile("([^\\s/@]+):(\\d{1,5})");
    private static final int HIGHEST_PORT = 65_535;

    private HostAndPort() {}

    /**
     * Reads {@code HOST:PORT}, such as {@code localhost:7411} or {@code [::1]:7411}, without looking the host up.
     *
     * @throws IllegalArgumentException if the text has any other form, or a port that nothing can listen on
     */
    public static InetSocketAddress parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        int port = parts.matches() ? Integer.parseInt(parts.group(2)) : 0;
        if (port == 0 || port > HIGHEST_PORT) {
            throw new IllegalArgumentException("'" + text + "' is not HOST:PORT, such as 127.0.0.1:7411");
        }
        return InetSocketAddress.createUnresolved(parts.group(1), port);
    }
}
