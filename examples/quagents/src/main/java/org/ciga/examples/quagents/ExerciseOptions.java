package org.ciga.examples.quagents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Printer;
import org.ciga.examples.options.Usage;
import org.ciga.examples.quagents.exercises.english.Servant;
import org.ciga.examples.quagents.exercises.vision.Quarry;
import org.ciga.ontology.Image;
import org.ciga.protocol.Printable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that choose and shape the exercises: a picocli mixin. */
final class ExerciseOptions {
    static final List<String> NAMES =
            List.of("--exercise", "--explore", "--episodes", "--say", "--typed", "--find", "--picture");

    private static final int MOST_EPISODES = 100_000;
    private static final List<String> SAMPLE = List.of(
            "What do you see?",
            "Go to the tofu and pick it up.",
            "What are you carrying?",
            "Turn around, walk two metres, then drop it.",
            "What is ahead?",
            "Fetch the dragon.");

    @Option(
            names = "--exercise",
            paramLabel = "NAME",
            description = "maze, mapping, learning, english or vision. Default: all but learning, in one world.")
    private @Nullable Exercise exercise;

    @Option(names = "--explore", description = "maze: hand the bot no matrix, so that it must find the way by rays.")
    boolean explores;

    @Option(names = "--episodes", paramLabel = "N", description = "learning: how many to train for. Default: 80.")
    int episodes = 80;

    @Option(names = "--say", paramLabel = "SENTENCE", description = "english: what to tell the bot. May be repeated.")
    private List<String> said = new ArrayList<>();

    @Option(names = "--typed", description = "english: read a sentence from each line of standard input.")
    private boolean typed;

    @Option(
            names = "--find",
            paramLabel = "ITEM",
            description = "vision: gold, tofu, battery, data or head. Default: battery.")
    Quarry quarry = Quarry.BATTERY;

    @Option(
            names = "--picture",
            paramLabel = "FILE.png",
            description = "mapping, vision: save the map that was drawn, or the last picture that was seen.")
    private @Nullable Path picture;

    /** What was said to the bot, and its reply. */
    record Heard(String said, String reply) {}

    /** The exercises to run, once the options are found to suit them. */
    List<Exercise> chosen(Usage usage) {
        List<Exercise> chosen = exercise == null
                ? List.of(Exercise.MAZE, Exercise.MAPPING, Exercise.ENGLISH, Exercise.VISION)
                : List.of(exercise);
        usage.requireFor("--explore", chosen.contains(Exercise.MAZE), "--exercise maze");
        usage.requireFor("--episodes", chosen.contains(Exercise.LEARNING), "--exercise learning");
        usage.requireFor("--say", chosen.contains(Exercise.ENGLISH), "--exercise english");
        usage.requireFor("--typed", exercise == Exercise.ENGLISH, "--exercise english");
        usage.requireFor("--find", chosen.contains(Exercise.VISION), "--exercise vision");
        usage.requireFor(
                "--picture",
                exercise == Exercise.MAPPING || exercise == Exercise.VISION,
                "--exercise mapping or vision");
        usage.requireBetween("--episodes", episodes, 0, MOST_EPISODES);
        usage.require(
                picture == null || picture.toString().toLowerCase(Locale.ROOT).endsWith(".png"),
                "--picture writes a PNG, so its name must end in .png");
        return chosen;
    }

    /** Those that were given, and then those that are typed; or else a few to show what it can do. */
    Iterator<String> sentences() {
        if (!typed) {
            return (said.isEmpty() ? SAMPLE : said).iterator();
        }
        Stream<String> lines = new BufferedReader(new InputStreamReader(System.in, UTF_8)).lines();
        return Stream.concat(said.stream(), lines.filter(line -> !line.isBlank()))
                .iterator();
    }

    /** Prints each sentence with its reply. */
    static BiConsumer<String, Servant.Reply> audience(Printer printer) {
        return (sentence, reply) -> printer.print(
                new Heard(sentence, reply.text()),
                "> " + Printable.line(sentence) + System.lineSeparator() + "  " + reply.text());
    }

    /** Saves it, if that was asked for. */
    void save(Optional<Image> image) {
        if (picture != null) {
            try {
                Files.write(
                        picture,
                        image.orElseThrow(() -> new CommandFailure("there is no picture to save"))
                                .toPng());
            } catch (IOException e) {
                throw new CommandFailure("cannot write " + picture + "; its folder must exist, and be writable");
            }
        }
    }
}
