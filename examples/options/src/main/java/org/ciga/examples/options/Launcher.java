package org.ciga.examples.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.ciga.cognitive.RefusedException;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;

/** Reads an example's command line, runs it in the mode that was asked for, and reports how that ended. */
public final class Launcher {
    private static final int INTERRUPTED = 130;
    private static final int SECONDS_TO_STOP = 5;

    private Launcher() {}

    /** Runs the example as the whole of this process, and exits with its status. */
    public static void main(Example example, String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        CountDownLatch finished = new CountDownLatch(1);
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main, finished)));
        int status = ExitCode.SOFTWARE;
        try {
            status = run(
                    example, new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
        } catch (RuntimeException | Error bug) {
            // Left to the JVM, an engine's or a platform's threads would keep the process alive.
            main.getUncaughtExceptionHandler().uncaughtException(main, bug);
        }
        finished.countDown();
        System.exit(status);
    }

    /** On a signal, gives the command a moment to close its links and sum up. */
    private static void stop(Thread main, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            main.interrupt();
            try {
                finished.await(SECONDS_TO_STOP, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Runs the example, and returns the exit status: 2 for wrong use, and 1 for a run that could not go on. */
    public static int run(Example example, PrintWriter out, PrintWriter err, String... args) {
        CommandLine command = new CommandLine(example);
        Invocation given = new Invocation(new Usage(command), out, err, example.usualPort());
        String name = command.getCommandName();
        complete(command, example, given);
        try {
            if (command.parseArgs(args).isUsageHelpRequested()) {
                command.usage(out);
                return ExitCode.OK;
            }
            given.link().check(given.usage(), example);
            given.venue().check();
            if (given.link().connects()) {
                example.connect(given);
            } else if (given.link().serves()) {
                example.serve(given);
            } else {
                example.play(given);
            }
            return ExitCode.OK;
        } catch (ParameterException wrong) {
            err.println(name + ": " + wrong.getMessage() + " (see --help)");
            return ExitCode.USAGE;
        } catch (CommandFailure | RefusedException | IOException e) {
            if (Thread.interrupted()) {
                // Ctrl-C came while it was connecting.
                return INTERRUPTED;
            }
            err.println(name + ": " + e.getMessage());
            return ExitCode.SOFTWARE;
        } catch (InterruptedException e) {
            return INTERRUPTED;
        } finally {
            given.venue().close();
            out.flush();
            err.flush();
        }
    }

    /** Adds to an example's own options what all examples have. */
    private static void complete(CommandLine command, Example example, Invocation given) {
        if (example.hasWindow()) {
            command.getCommandSpec()
                    .addOption(OptionSpec.builder(Invocation.TEXT)
                            .arity("0")
                            .description("Open no window, and only print the story.")
                            .build());
        }
        command.addMixin("common", given).setExpandAtFiles(false);
        CommandSpec spec = command.getCommandSpec();
        spec.name("examples/run " + spec.name())
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build())
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(40);
        spec.options().stream()
                .flatMap(option -> Arrays.stream(option.auxiliaryTypes()))
                .filter(Class::isEnum)
                .forEach(type -> readInLowerCase(command, type));
    }

    private static <T> void readInLowerCase(CommandLine command, Class<T> type) {
        T[] choices = type.getEnumConstants();
        List<String> names = Arrays.stream(choices)
                .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                .toList();
        command.registerConverter(type, text -> {
            if (!names.contains(text)) {
                throw new TypeConversionException("'" + text + "' is not one of " + String.join(", ", names));
            }
            return choices[names.indexOf(text)];
        });
    }
}
