package org.ciga.examples.rovers;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.options.Example;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Launcher;
import org.ciga.examples.options.Pace;
import org.ciga.examples.options.Printer;
import org.ciga.examples.options.Usage;
import org.ciga.examples.rovers.game.Mission;
import org.ciga.examples.rovers.sweep.Sweep;
import org.ciga.examples.rovers.sweep.Trial;
import org.ciga.physical.governing.Clock;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code examples/run rovers}. */
@Command(
        name = "rovers",
        description =
                "Rovers start with shares of the rocks in a field, and auction them to each other to finish sooner.%n")
public final class RoversCommand implements Example {
    private static final List<String> FOR_SWEEPS = List.of("--seeds", "--losses", "--out");

    @Option(names = "--rovers", paramLabel = "N", description = "From 1 to 32. Default: 4; a sweep goes up to 8.")
    private @Nullable Integer rovers;

    @Option(names = "--rocks", paramLabel = "N", description = "From 1 to 1000. Default: 40.")
    private int rocks = 40;

    @Option(names = "--loss", paramLabel = "P", description = "The share of messages lost, from 0 to 1. Default: 0.")
    private double loss;

    @Option(names = "--unequal", description = "Give the rovers from 1.5 down to 0.5 times the usual ability.")
    private boolean unequal;

    @Option(names = "--vote", description = "Have them vote on which site to drill first.")
    private boolean vote;

    @Option(names = "--kill", description = "Have rover1 break down when half of the rocks are drilled.")
    private boolean kill;

    @Option(names = "--sweep", description = "Time every size of team at each rate of loss; write a CSV and a chart.")
    private boolean sweep;

    @Option(names = "--seeds", paramLabel = "N", description = "Runs for each point, from 2 to 1000. Default: 20.")
    private int seeds = 20;

    @Option(
            names = "--losses",
            paramLabel = "P",
            split = ",",
            description = "Up to 5 rates to sweep. Default: 0,0.5,1.")
    private List<Double> losses = List.of(0.0, 0.5, 1.0);

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "For rovers-sweep.csv and .svg. Default: this folder.")
    private Path folder = Path.of("");

    RoversCommand() {}

    public static void main(String[] args) {
        Launcher.main(new RoversCommand(), args);
    }

    @Override
    public void play(Invocation given) throws IOException, InterruptedException {
        Mission mission = mission(given);
        if (sweep) {
            new Sweep(mission, losses.stream().distinct().sorted().toList(), seeds, this::trial)
                    .run(folder, given.printer(), given.err());
            return;
        }
        Printer out = given.printer();
        Pace pace = given.pace(given.venue().isInspected() ? Stage.TICK_SECONDS : 0);
        try (Stage stage = new Stage(mission, game -> given.venue().open(game.clock(Clock.lockStep())));
                CognitiveInterface unused = stage.crew(vote)) {
            try {
                while (!stage.isOver()) {
                    pace.awaitTick();
                    stage.tick();
                    stage.story.tell(stage.ticks(), out);
                }
                stage.tick(); // which waits for the minds' last words
                stage.story.tell(stage.ticks(), out);
            } finally {
                out.print(stage.summary(), stage.summary().inWords());
            }
            given.venue().linger(pace, stage::tick);
        }
    }

    private Trial trial(Mission mission) throws InterruptedException {
        try (Stage stage =
                        new Stage(mission, game -> game.clock(Clock.lockStep()).build());
                CognitiveInterface unused = stage.crew(vote)) {
            while (!stage.isOver()) {
                stage.tick();
            }
            Summary end = stage.summary();
            return new Trial(mission, end.drilled(), end.ticks(), end.messages(), end.lowerBound());
        }
    }

    @Override
    public void serve(Invocation given) {
        Printer out = given.printer();
        Pace pace = given.pace(Stage.TICK_SECONDS);
        try (Stage stage = new Stage(mission(given), given.venue()::open)) {
            out.listening(stage.ciga.address());
            try {
                while (true) {
                    pace.awaitTick();
                    stage.tick();
                    stage.story.tell(Long.MAX_VALUE, out);
                }
            } catch (InterruptedException stopped) {
                out.print(stage.summary(), stage.summary().inWords());
            }
        }
    }

    @Override
    public void connect(Invocation given) throws IOException, InterruptedException {
        try (CognitiveInterface link = given.link().connect()) {
            new Connect(link, given.printer(), vote).run();
        }
    }

    @Override
    public List<String> worldOptions() {
        return Stream.concat(
                        Stream.of("--rovers", "--rocks", "--loss", "--unequal", "--kill", "--sweep"),
                        FOR_SWEEPS.stream())
                .toList();
    }

    @Override
    public List<String> mindOptions() {
        return List.of("--vote", "--sweep");
    }

    private Mission mission(Invocation given) {
        int team = rovers != null ? rovers : sweep ? 8 : 4;
        Usage usage = given.usage();
        usage.requireBetween("--rovers", team, 1, 32);
        usage.requireBetween("--rocks", rocks, 1, 1000);
        usage.requireBetween("--loss", loss, 0, 1);
        usage.require(!kill || team > 1, "--kill needs at least 2 rovers, or no one is left");
        usage.requireBetween("--seeds", seeds, 2, 1000);
        usage.require(
                !losses.isEmpty() && losses.size() <= 5 && losses.stream().allMatch(rate -> rate >= 0 && rate <= 1),
                "--losses must be up to 5 rates from 0 to 1, not " + losses);
        usage.refuseTogether("--sweep", List.of("--loss", "--inspect", "--record"));
        FOR_SWEEPS.forEach(option -> usage.requireFor(option, sweep, "--sweep"));
        return new Mission(team, rocks, unequal, kill, loss, given.seed());
    }
}
