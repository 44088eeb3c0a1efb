package org.ciga.examples.fire.story;

import java.net.InetAddress;
import java.net.InetSocketAddress;

/** Writes the story down. Safe for any thread, and each call is flushed. */
public interface Narrator {

    /** Sets the scene, for a human reader only. */
    void introduce(String text);

    /** Says where minds can connect. */
    void listening(InetSocketAddress address);

    void tell(Line line);

    void conclude(Summary summary);

    /** The words that clients wait for. */
    static String listeningOn(InetSocketAddress address) {
        InetAddress host = address.getAddress();
        // A socket on every address calls itself by the IPv6 name for that, whichever was asked for.
        return "listening on " + (host.isAnyLocalAddress() ? "0.0.0.0" : host.getHostAddress()) + ":"
                + address.getPort();
    }
}
