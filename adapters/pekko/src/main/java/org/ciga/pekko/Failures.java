package org.ciga.pekko;

import java.util.concurrent.CompletionException;
import org.ciga.protocol.Printable;

/** What went wrong in a stage. */
final class Failures {
    private Failures() {}

    static Throwable unwrapped(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    /** For the log, where it may quote a game. */
    static String line(Throwable failure) {
        return Printable.line(unwrapped(failure).toString());
    }
}
