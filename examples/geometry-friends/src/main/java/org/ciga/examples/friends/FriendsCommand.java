package org.ciga.examples.friends;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.friends.game.Level;
import org.ciga.examples.friends.levels.Generator;
import org.ciga.examples.friends.levels.LevelFile;
import org.ciga.examples.friends.levels.Levels;
import org.ciga.examples.friends.story.Narrator;
import org.ciga.examples.options.Example;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Launcher;
import org.ciga.examples.options.Usage;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command line of {@code examples/run geometry-friends}. */
@Command(
        name = "geometry-friends",
        description = "A circle and a rectangle share out diamonds on a blackboard, and collect them in a Box2D world."
                + " Opens a window where there is a display.%n")
public final class FriendsCommand implements Example {
    private static final int MOST_LEVELS = 10_000;

    private enum Part {
        CIRCLE,
        RECTANGLE
    }

    @Option(
            names = "--level",
            paramLabel = "NAME|FILE",
            description =
                    "A file; or paper, tunnel, tower, descent or shelf; or rooms or scatter, which are generated from the seed. Default: paper.")
    private String level = "paper";

    @Option(names = "--no-cooperation", description = "The rectangle never lifts the circle.")
    private boolean apart;

    @Option(names = "--print-level", description = "Print the level as a file, and do not play it.")
    private boolean printsLevel;

    @Option(
            names = "--sweep",
            description = "Play many levels of rooms, or of --level scatter, and count those solved.")
    private boolean sweep;

    @Option(
            names = "--seeds",
            paramLabel = "N",
            description = "The levels of a sweep, from --seed on; from 1 to 10000. Default: 100.")
    private int seeds = 100;

    @Option(
            names = "--only",
            paramLabel = "circle|rectangle",
            description = "With --connect, leave the other body to another process.")
    private @Nullable Part only;

    FriendsCommand() {}

    public static void main(String[] args) {
        Launcher.main(new FriendsCommand(), args);
    }

    @Override
    public void play(Invocation given) throws IOException, InterruptedException {
        Usage usage = given.usage();
        usage.requireFor("--only", false, "--connect");
        usage.requireFor("--seeds", sweep, "--sweep");
        usage.refuseTogether("--sweep", List.of("--print-level", "--inspect", "--record"));
        usage.refuseTogether("--print-level", List.of("--inspect", "--record"));
        if (sweep) {
            usage.requireBetween("--seeds", seeds, 1, MOST_LEVELS);
            Sweep.run(swept(usage), given.seed(), seeds, !apart, given.printer());
        } else if (printsLevel) {
            Level chosen = Levels.named(level, given.seed());
            given.printer().print(chosen, LevelFile.format(chosen));
        } else {
            new Show(given).play(Levels.named(level, given.seed()), !apart);
        }
    }

    @Override
    public void serve(Invocation given) throws IOException {
        given.usage().refuseTogether("--serve", List.of("--print-level"));
        new Show(given).serve(Levels.named(level, given.seed()));
    }

    @Override
    public void connect(Invocation given) throws IOException, InterruptedException {
        try (CognitiveInterface link = given.link().connect()) {
            List<String> bodies =
                    only == null ? Match.BODIES : List.of(only.name().toLowerCase(Locale.ROOT));
            new Connect(link, new Narrator(given.printer())).run(bodies, !apart);
        }
    }

    @Override
    public boolean hasWindow() {
        return true;
    }

    @Override
    public List<String> worldOptions() {
        return List.of("--level", "--print-level", "--sweep", "--seeds");
    }

    @Override
    public List<String> mindOptions() {
        return List.of("--no-cooperation", "--only", "--sweep", "--seeds");
    }

    private Generator swept(Usage usage) {
        return usage.has("--level")
                ? Generator.named(level)
                        .orElseThrow(() -> usage.mistake("--sweep takes --level rooms or scatter, not '" + level + "'"))
                : Generator.ROOMS;
    }
}
