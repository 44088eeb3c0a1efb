package org.ciga.examples.fishtank;

import com.jme3.system.AppSettings;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.fishtank.game.Setup;
import org.ciga.examples.fishtank.story.Narrator;
import org.ciga.examples.options.Example;
import org.ciga.examples.options.Guests;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Launcher;
import org.ciga.examples.options.Pace;
import org.ciga.examples.screen.Screen;
import org.ciga.jason.JasonMinds;
import org.ciga.jason.JasonProject;
import org.ciga.physical.governing.Clock;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of {@code examples/run fish-tank}. */
@Command(
        name = "fish-tank",
        description = "Fish with Jason minds wander a jMonkeyEngine tank, and eat until the food is gone."
                + " Opens a window where there is a display.%n")
public final class FishTankCommand implements Example {
    private static final String TITLE = "Fish tank";

    @Option(names = "--fish", paramLabel = "N", description = "From 1 to 24. Default: 6.")
    private int fish = 6;

    @Option(names = "--food", paramLabel = "N", description = "Pellets at the start, from 0 to 200. Default: 36.")
    private int food = 36;

    FishTankCommand() {}

    public static void main(String[] args) {
        Launcher.main(new FishTankCommand(), args);
    }

    @Override
    public void play(Invocation given) throws IOException, InterruptedException {
        Narrator narrator = new Narrator(given.printer());
        Setup setup = setup(given);
        Optional<AppSettings> screen = Screen.ifAny(TITLE, given);
        Clock clock = screen.isPresent() ? Clock.realTime() : Clock.lockStep(fish);
        try (Stage stage = new Stage(setup, game -> given.venue().open(game.clock(clock)), narrator::tell);
                CognitiveInterface link = Guests.connect(stage.address());
                JasonMinds minds = minds(link, given.seed())) {
            minds.start();
            Ending ending = new Ending(stage, narrator, given.venue());
            Pace pace = given.venue().isInspected() ? given.pace(Headless.TICK_SECONDS) : null;
            screen.ifPresentOrElse(
                    settings -> new Window(stage).runInWindow(settings),
                    () -> new Headless(stage, pace, ending::hasCome).run());
            ending.finish();
        }
    }

    @Override
    public void serve(Invocation given) {
        Narrator narrator = new Narrator(given.printer());
        try (Stage stage = new Stage(setup(given), given.venue()::open, narrator::tell)) {
            narrator.out().listening(stage.address());
            Screen.ifAny(TITLE, given)
                    .ifPresentOrElse(
                            settings -> new Window(stage).runInWindow(settings),
                            () -> new Headless(stage, given.pace(Headless.TICK_SECONDS), () -> false).run());
            Thread.interrupted(); // which is how a served world is meant to end
            narrator.conclude(stage.summary());
        }
    }

    @Override
    public void connect(Invocation given) throws IOException, InterruptedException {
        try (CognitiveInterface link = given.link().connect();
                JasonMinds minds = minds(link, given.seed())) {
            new Connect(link, new Narrator(given.printer())).run(minds.mind("fish"));
        }
    }

    @Override
    public boolean hasWindow() {
        return true;
    }

    @Override
    public List<String> worldOptions() {
        return List.of("--fish", "--food");
    }

    @Override
    public List<String> mindOptions() {
        return List.of();
    }

    static JasonMinds minds(CognitiveInterface link, long seed) {
        JasonProject project =
                JasonProject.read(Objects.requireNonNull(FishTankCommand.class.getResource("/fish-tank/tank.mas2j")));
        return JasonMinds.builder(project).seed(seed).build(link);
    }

    private Setup setup(Invocation given) {
        given.usage().requireBetween("--fish", fish, 1, 24);
        given.usage().requireBetween("--food", food, 0, 200);
        return new Setup(fish, food, given.seed());
    }
}
