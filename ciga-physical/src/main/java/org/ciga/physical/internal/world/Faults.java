package org.ciga.physical.internal.world;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ciga.physical.world.Fault;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Contains and reports what goes wrong in the game's own code, once for each place. */
public final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.physical");
    private static final int REMEMBERED = 4096;

    private final Consumer<Fault> listener;
    private final Set<String> reported = new HashSet<>();

    public Faults(Consumer<Fault> listener) {
        this.listener = listener;
    }

    public static void log(Fault fault) {
        // Line breaks are escaped, since the message may quote a mind's or a player's text.
        LOG.warn(
                "{}",
                fault.message().replace("\n", "\\n").replace("\r", "\\r"),
                fault.exception().orElse(null));
    }

    public void report(String place, String problem) {
        report(place, problem, null);
    }

    public void thrown(String place, Throwable thrown) {
        rethrowIfFatal(thrown);
        report(place, "threw " + thrown, thrown);
    }

    /** No frame can go on once the JVM itself is failing. */
    private static void rethrowIfFatal(Throwable thrown) {
        if (thrown instanceof VirtualMachineError fatal && !(thrown instanceof StackOverflowError)) {
            throw fatal;
        }
    }

    public void contain(String place, Runnable userCode) {
        try {
            userCode.run();
        } catch (Throwable thrown) {
            thrown(place, thrown);
        }
    }

    private void report(String place, String problem, @Nullable Throwable thrown) {
        if (reported.size() == REMEMBERED) {
            reported.clear();
        }
        if (reported.add(place)) {
            Fault fault = new Fault(place + " " + problem, Optional.ofNullable(thrown));
            try {
                listener.accept(fault);
            } catch (Throwable e) {
                rethrowIfFatal(e);
                LOG.error("The listener for faults threw", e);
                log(fault);
            }
        }
    }
}
