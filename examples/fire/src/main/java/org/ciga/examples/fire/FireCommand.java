package org.ciga.examples.fire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.ciga.cognitive.RefusedException;
import org.ciga.examples.fire.game.Fire;
import org.ciga.examples.fire.game.Setup;
import org.ciga.examples.fire.story.JsonNarrator;
import org.ciga.examples.fire.story.Narrator;
import org.ciga.examples.fire.story.TextNarrator;
import org.ciga.examples.options.LinkOptions;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command line of {@code examples/run fire}. */
@Command(
        name = "examples/run fire",
        description = "Plays the fire story: A sees a fire start behind B, and works out what to do about it.%n",
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class FireCommand implements Callable<Integer> {
    private static final int INTERRUPTED = 130;
    private static final List<String> WORLD_OPTIONS = List.of("--fire", "--extinguisher", "--bystander", "--noisy");

    @Option(names = "--fire", paramLabel = "ordinary|electrical", description = "What is burning. Default: ordinary.")
    private Fire.Kind fire = Fire.Kind.ORDINARY;

    @Option(
            names = "--extinguisher",
            paramLabel = "chemical|water|none",
            description = "The one near A. Default: chemical.")
    private Setup.Equipment extinguisher = Setup.Equipment.CHEMICAL;

    @Option(names = "--bystander", paramLabel = "adult|child", description = "Who B is. Default: adult.")
    private Setup.Bystander bystander = Setup.Bystander.ADULT;

    @Option(names = "--noisy", description = "Noise drowns speech from more than a step or two away.")
    private boolean noisy;

    @Option(names = "--seed", paramLabel = "N", description = "Varies places, ages and the fire's growth. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--json",
            description = "Print JSON lines, the summary last. Unless serving or connecting, run at full speed.")
    private boolean json;

    @Mixin
    private final LinkOptions link = new LinkOptions();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final CommandLine commandLine = new CommandLine(this);

    private FireCommand() {}

    public static void main(String[] args) {
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        CountDownLatch finished = new CountDownLatch(1);
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(main, finished)));
        int status = run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
        finished.countDown();
        System.exit(status);
    }

    /** On a signal, gives the command a moment to close its links and sum up. */
    private static void stop(Thread main, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            main.interrupt();
            try {
                finished.await(5, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Returns the exit status: 2 for wrong use, and 1 for a run that could not go on. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        return OptionValues.register(new FireCommand().commandLine)
                .setOut(out)
                .setErr(err)
                .setUsageHelpLongOptionsMaxWidth(40)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> {
                    err.println("fire: " + wrong.getMessage() + " (see --help)");
                    return ExitCode.USAGE;
                })
                .execute(args);
    }

    @Override
    public Integer call() {
        link.check(commandLine, WORLD_OPTIONS);
        PrintWriter out = commandLine.getOut();
        Narrator narrator = json ? new JsonNarrator(out) : new TextNarrator(out);
        Setup setup = new Setup(fire, extinguisher, bystander, noisy, seed);
        try {
            if (link.world().isPresent()) {
                new Connect(narrator).run(link);
            } else if (link.serves()) {
                Serve.run(setup, link::listen, narrator, Pace.wallClock());
            } else {
                new Play(narrator, json ? Pace.fullSpeed() : Pace.wallClock()).run(setup);
            }
            return ExitCode.OK;
        } catch (CommandFailure | RefusedException | IOException e) {
            commandLine.getErr().println("fire: " + e.getMessage());
            return ExitCode.SOFTWARE;
        } catch (InterruptedException e) {
            return INTERRUPTED;
        }
    }
}
