package org.ciga.examples.museum;

import com.jme3.system.AppSettings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.museum.bridge.Office;
import org.ciga.examples.options.Example;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Launcher;
import org.ciga.examples.options.Pace;
import org.ciga.examples.screen.Screen;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.GameTime;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of {@code examples/run museum}. */
@Command(
        name = "museum",
        description = "A guide with a Jason mind changes its body to explain each exhibit of a science museum."
                + " Opens a window where there is a display.%n")
public final class MuseumCommand implements Example {
    /** Held here, since a logger that no one holds forgets its level. */
    private final Logger chatter = Logger.getLogger("com.jme3");

    enum Stop {
        ENTRANCE,
        CHAMELEON,
        SKELETON,
        ROBOT
    }

    enum World {
        HALL,
        GARDEN
    }

    @Option(
            names = "--route",
            paramLabel = "STOP",
            split = ",",
            description =
                    "The user's stops, of entrance, chameleon, skeleton and robot. Default: the keyboard, or with no window all four.")
    private List<Stop> route = new ArrayList<>();

    @Option(
            names = "--world",
            paramLabel = "hall|garden",
            description = "Where the museum stands. Default: the curator goes by the weather.")
    private @Nullable World world;

    @Option(
            names = "--forms",
            paramLabel = "FOLDER",
            description = "A library of forms of your own, which the curator prefers.")
    private @Nullable Path ownForms;

    /** The real time that a tick of a served museum takes. */
    private final double servedTickSeconds;

    MuseumCommand() {
        this(Stage.TICK_SECONDS);
    }

    MuseumCommand(double servedTickSeconds) {
        this.servedTickSeconds = servedTickSeconds;
        chatter.setLevel(Level.SEVERE);
    }

    public static void main(String[] args) {
        // AWT only decodes the textures, and on macOS it would otherwise contend for the window's thread.
        System.setProperty("java.awt.headless", "true");
        Launcher.main(new MuseumCommand(), args);
    }

    @Override
    public void play(Invocation given) throws InterruptedException {
        Narrator narrator = new Narrator(given.printer());
        Optional<AppSettings> screen = screen(given);
        Clock clock = Clock.lockStep("curator", "guide", "user");
        try (Stage stage = new Stage(
                        given.seed(),
                        ownForms,
                        displays(screen),
                        narrator,
                        game -> given.venue().open(game.clock(clock)));
                CognitiveInterface link = CognitiveInterface.connect(stage.bridge.ciga.endpoint());
                Cast cast = cast(link, given, narrator, stage.bridge.ciga::time)) {
            Pace pace = given.venue().isInspected() ? given.pace(Stage.TICK_SECONDS) : null;
            run(stage, screen, pace, () -> stage.hasClosed() || cast.visit.isCompletedExceptionally());
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            stage.conclude();
            if (pace != null && screen.isEmpty()) {
                given.venue().linger(pace, stage::tick);
            }
        }
    }

    @Override
    public void serve(Invocation given) {
        Narrator narrator = new Narrator(given.printer());
        Optional<AppSettings> screen = screen(given);
        try (Stage stage = new Stage(given.seed(), ownForms, displays(screen), narrator, given.venue()::open)) {
            narrator.out().listening(stage.bridge.ciga.address());
            try {
                run(stage, screen, given.pace(servedTickSeconds), () -> false);
                Thread.interrupted();
            } catch (InterruptedException stopped) {
                // That is how a served world is meant to end.
            }
            stage.conclude();
        }
    }

    /** The world runs with no display until the curator has chosen one. */
    private void run(Stage stage, Optional<AppSettings> screen, @Nullable Pace pace, BooleanSupplier isOver)
            throws InterruptedException {
        BooleanSupplier wantsWindow = () -> stage.bridge.office.display().equals(Office.WINDOW);
        stage.runUntil(() -> isOver.getAsBoolean() || wantsWindow.getAsBoolean(), pace);
        if (wantsWindow.getAsBoolean()) {
            new Window(stage, !route.isEmpty(), isOver).runInWindow(screen.orElseThrow());
        }
    }

    @Override
    public void connect(Invocation given) throws IOException, InterruptedException {
        Narrator narrator = new Narrator(given.printer());
        try (CognitiveInterface link = given.link().connect();
                Cast cast = cast(link, given, narrator, link::time)) {
            long start = link.time().tick();
            narrator.conclude(cast.awaitForms(), link.time().tick() - start);
        }
    }

    private Cast cast(CognitiveInterface link, Invocation given, Narrator narrator, Supplier<GameTime> clock) {
        return new Cast(
                link,
                given.seed(),
                world == null ? null : nameOf(world),
                route.stream().map(MuseumCommand::nameOf).toList(),
                (agent, thought) -> narrator.tell(clock.get(), agent, thought));
    }

    private static String nameOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }

    private static List<String> displays(Optional<AppSettings> screen) {
        return screen.isPresent() ? List.of(Office.TEXT, Office.WINDOW) : List.of(Office.TEXT);
    }

    private static Optional<AppSettings> screen(Invocation given) {
        return Screen.ifAny("Science museum", given);
    }

    @Override
    public boolean hasWindow() {
        return true;
    }

    @Override
    public List<String> worldOptions() {
        return List.of("--forms");
    }

    @Override
    public List<String> mindOptions() {
        return List.of("--route", "--world");
    }
}
