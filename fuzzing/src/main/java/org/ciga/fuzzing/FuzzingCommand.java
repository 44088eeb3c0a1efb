package org.ciga.fuzzing;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line of {@code fuzzing/run}. */
@Command(
        name = "fuzzing/run",
        description = {
            "Runs Jazzer on one of CIGA's parsers, and uses what the parser accepts as a game or a mind would.",
            "It stops at the first finding: an exception other than the documented refusal, a broken round trip, a"
                    + " full stack or heap, or an input that takes " + FuzzingCommand.SLOW_SECONDS + " seconds.%n"
        },
        footer =
                "%nThe corpus and the findings are in fuzzing/target/TARGET, and the next run goes on from that corpus."
                        + " The exit status is 0 if nothing was found.",
        sortOptions = false,
        usageHelpWidth = 100)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class FuzzingCommand implements Callable<Integer> {
    static final int SLOW_SECONDS = 5;

    @Parameters(paramLabel = "TARGET", description = "One of ${COMPLETION-CANDIDATES}.")
    Parser parser;

    @Option(names = "--seconds", paramLabel = "N", description = "How long to fuzz (default: ${DEFAULT-VALUE}).")
    int seconds = 600;

    @Option(names = "--replay", paramLabel = "FILE", description = "Run one input, such as a finding, and stop.")
    @Nullable
    Path replay;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private FuzzingCommand() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "off");
        System.exit(new CommandLine(new FuzzingCommand())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> wrongUse(wrong.getMessage()))
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (seconds < 1) {
            return wrongUse("--seconds must be at least 1");
        }
        if (replay != null && !Files.isRegularFile(replay)) {
            return wrongUse("there is no file " + replay);
        }
        Results results = Results.of(parser);
        List<String> options = new ArrayList<>(List.of(
                "--target_class=" + JazzerEntry.class.getName(),
                "--target_args=" + parser.name(),
                "--instrumentation_includes=org.ciga.**",
                "--instrumentation_excludes=org.ciga.fuzzing.**",
                "--custom_hook_includes=org.ciga.**",
                "--reproducer_path=" + results.findings(),
                "-artifact_prefix=" + results.findings() + "/",
                "-timeout=" + SLOW_SECONDS));
        if (replay != null) {
            options.add(replay.toAbsolutePath().toString());
        } else {
            options.addAll(List.of(
                    "-max_total_time=" + seconds,
                    "-max_len=20000",
                    "-print_final_stats=1",
                    "-dict=" + results.dictionary(),
                    results.corpus().toString()));
        }
        // It ends the JVM itself, with a status of its own if it found something.
        Jazzer.main(options.toArray(String[]::new));
        return ExitCode.OK;
    }

    private static int wrongUse(@Nullable String message) {
        System.err.println("fuzzing: " + message + " (see --help)");
        return ExitCode.USAGE;
    }
}
