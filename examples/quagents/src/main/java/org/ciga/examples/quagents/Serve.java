package org.ciga.examples.quagents;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LongSummaryStatistics;
import java.util.Map;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Pace;
import org.ciga.examples.options.Printer;
import org.ciga.examples.options.Venue;
import org.ciga.examples.quagents.arena.Arena;
import org.ciga.examples.quagents.arena.Setup;
import org.ciga.quagents.QuagentsGateway;
import picocli.CommandLine.Option;

/** The arena and its gateway, in real time, until they are stopped: a picocli mixin. */
final class Serve {
    static final String CIGA_PORT = "--ciga-port";

    @Option(
            names = CIGA_PORT,
            paramLabel = "N",
            description = "With --serve, --port is the text protocol's, and this is CIGA's. Default: a free one.")
    private int cigaPort;

    record SecondPort(String text, int cigaPort) {}

    /** How well the world kept its pace. A tick's time is all that the game's thread took for it. */
    record Summary(long ticks, int mostBots, double meanTickMs, double longestTickMs) {}

    void run(Setup setup, Invocation given) throws IOException {
        given.usage().requireBetween(CIGA_PORT, cigaPort, 0, 65_535);
        Venue venue = given.venue().offeringNewWorlds();
        Printer out = given.printer();
        try (Stage stage = new Stage(setup, Map.of(), game -> venue.open(game, CIGA_PORT, cigaPort));
                CognitiveInterface link =
                        CognitiveInterface.connect(stage.ciga().endpoint());
                QuagentsGateway gateway = openGateway(link, given.link().gatewayAddress())) {
            out.listening(gateway.address());
            int port = stage.ciga().address().getPort();
            out.print(new SecondPort("CIGA port: " + port, port), "CIGA port: " + port);
            Summary summary = runUntilStopped(stage, setup, given);
            out.print(
                    summary,
                    "Stopped after " + summary.ticks + " ticks, with at most " + summary.mostBots
                            + " bots. A tick took " + summary.meanTickMs + " ms on average, and "
                            + summary.longestTickMs + " ms at most.");
        }
    }

    private static QuagentsGateway openGateway(CognitiveInterface link, InetSocketAddress address) {
        try {
            return QuagentsGateway.start(link, address, Arena.MOST_BOTS);
        } catch (IOException e) {
            throw new CommandFailure(e.getMessage() + "; choose another --host or --port, or let --port 0 pick one");
        }
    }

    private static Summary runUntilStopped(Stage stage, Setup setup, Invocation given) {
        Pace pace = given.pace(Arena.TICK_SECONDS);
        LongSummaryStatistics nanos = new LongSummaryStatistics();
        int mostBots = 0;
        try {
            while (true) {
                pace.awaitTick();
                long start = System.nanoTime();
                stage.tick();
                nanos.accept(System.nanoTime() - start);
                mostBots = Math.max(mostBots, stage.bridge().arena().bots().size() - 1);
                if (given.venue().wantsNewWorld()) {
                    stage.bridge().load(setup, Map.of());
                    given.venue().startedNewWorld();
                }
            }
        } catch (InterruptedException stopped) {
            return new Summary(stage.ciga().time().tick(), mostBots, millis(nanos.getAverage()), millis((double)
                    Math.max(0, nanos.getMax())));
        }
    }

    private static double millis(double nanos) {
        return Math.round(nanos / 1e5) / 10.0;
    }
}
