package org.ciga.testing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What has gone wrong on any thread, kept until the test's thread can throw it. */
final class Failures {
    private final List<AssertionError> pending = new ArrayList<>();

    synchronized void add(String message, @Nullable Throwable cause) {
        pending.add(new AssertionError(message, cause));
    }

    /** Throws the first, with the caller's stack, and with the others suppressed. Each is thrown once. */
    synchronized void throwIfAny() {
        if (!pending.isEmpty()) {
            AssertionError first = pending.remove(0);
            first.fillInStackTrace();
            pending.forEach(first::addSuppressed);
            pending.clear();
            throw first;
        }
    }
}
