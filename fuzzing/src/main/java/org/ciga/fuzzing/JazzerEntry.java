package org.ciga.fuzzing;

import java.io.IOException;

/** The methods that Jazzer calls by name. The target is made here, so that its classes load once Jazzer can watch them. */
public final class JazzerEntry {
    @SuppressWarnings("NullAway.Init") // Jazzer initializes first.
    private static Target target;

    private JazzerEntry() {}

    public static void fuzzerInitialize(String[] args) throws IOException {
        Parser parser = Parser.valueOf(args[0]);
        target = parser.newTarget();
        Results.of(parser).startFrom(target);
        // Loading and instrumenting classes would otherwise count as the slowness of the first inputs.
        target.seeds().forEach(target::accepts);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        target.accepts(input);
    }
}
