package org.ciga.transport.internal.tcp;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Closes the resumable links of a JVM that exits, so that their games do not keep bodies for minds that are gone. */
final class Farewells {
    private static final long MOST_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final Set<TcpLinkToGame> OPEN = ConcurrentHashMap.newKeySet();

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Farewells::closeAll, "ciga-exit"));
        } catch (IllegalStateException alreadyExiting) {
            // The games will wait out their grace periods.
        }
    }

    private Farewells() {}

    static void add(TcpLinkToGame link) {
        OPEN.add(link);
    }

    static void remove(TcpLinkToGame link) {
        OPEN.remove(link);
    }

    private static void closeAll() {
        List<TcpLinkToGame> links = List.copyOf(OPEN);
        links.forEach(TcpLinkToGame::close);
        long deadline = System.nanoTime() + MOST_NANOS;
        links.forEach(link -> link.awaitEnd(deadline - System.nanoTime()));
    }
}
