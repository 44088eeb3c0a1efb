package org.ciga.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.io.UncheckedIOException;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The command line of {@code benchmarks/run}. */
@Command(
        name = "benchmarks/run",
        description = "Measures CIGA against what a game would do without it.%n",
        synopsisSubcommandLabel = "BENCHMARK",
        commandListHeading = "%nBenchmarks:%n",
        footer = "%nBENCHMARK_JAVA_OPTIONS holds more options for the JVM, such as a profiler's.",
        subcommands = {
            CrowdCommand.class,
            RoundTripCommand.class,
            OntologyCommand.class,
            NavigationCommand.class,
            QuagentsCommand.class,
            ChaosCommand.class,
            SoakCommand.class,
            ClusterCommand.class
        },
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class BenchmarksCommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private BenchmarksCommand() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        System.exit(run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args));
    }

    /** Returns the exit status: 2 for wrong use, and 1 for a run whose figures would be false. A missed target is 0. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new BenchmarksCommand())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> {
                    err.println("benchmarks: " + wrong.getMessage() + " (see --help)");
                    return ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((thrown, command, given) -> {
                    if (!(thrown instanceof BenchmarkFailure || thrown instanceof UncheckedIOException)) {
                        throw thrown;
                    }
                    err.println("benchmarks: " + thrown.getMessage());
                    return ExitCode.SOFTWARE;
                })
                .execute(args);
    }
}
