package org.ciga.benchmarks;

import org.ciga.benchmarks.measuring.Settings;
import picocli.CommandLine.Option;

/** The options that every command takes. */
final class RunOptions {
    @Option(names = "--json", description = "Print the summary as one line of JSON, and no tables.")
    boolean json;

    @Option(names = "--seed", paramLabel = "N", description = "Varies the world, and any faults. Default: 1.")
    private long seed = 1;

    @Option(names = "--tiny", description = "Run small and briefly, to check that it works. The figures mean nothing.")
    private boolean tiny;

    Settings settings() {
        return new Settings(seed, tiny);
    }
}
