package org.ciga.examples.quagents;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Pace;
import org.ciga.examples.options.Printer;
import org.ciga.examples.options.Venue;
import org.ciga.examples.quagents.arena.Arena;
import org.ciga.examples.quagents.arena.Bot;
import org.ciga.examples.quagents.arena.BotSettings;
import org.ciga.examples.quagents.arena.Setup;
import org.ciga.examples.quagents.lessons.EnglishLesson;
import org.ciga.examples.quagents.lessons.LearningLesson;
import org.ciga.examples.quagents.lessons.Lesson;
import org.ciga.examples.quagents.lessons.MappingLesson;
import org.ciga.examples.quagents.lessons.MazeLesson;
import org.ciga.examples.quagents.lessons.VisionLesson;
import org.ciga.physical.governing.Clock;

/** The arena and the exercises' controllers in one process. They run in lock-step, so a seed replays a run. */
final class Play {
    private final ExerciseOptions options;
    private final Invocation given;
    private final Printer printer;
    private final Map<Exercise, Lesson> lessons = new LinkedHashMap<>();

    /** The bot of each lesson that is still going on. */
    private final Map<Lesson, Bot> pupils = new LinkedHashMap<>();

    private final Map<Lesson, Lesson.Result> results = new LinkedHashMap<>();
    private long ticks;

    record Summary(long seed, long ticks, Map<String, Lesson.Result> exercises) {}

    Play(ExerciseOptions options, Invocation given) {
        this.options = options;
        this.given = given;
        printer = given.printer();
    }

    void run(WorldOptions world) throws IOException, InterruptedException {
        List<Exercise> chosen = options.chosen(given.usage());
        given.usage()
                .requireFor(
                        "--config", !chosen.contains(Exercise.LEARNING), "--exercise maze, mapping, english or vision");
        Setup setup = world.setup(chosen.size() == 1 ? chosen.get(0).usualMap : "rooms", given.seed());
        setup = chosen.contains(Exercise.MAZE) ? MazeLesson.withGold(setup) : setup;
        for (Exercise exercise : chosen) {
            lessons.put(exercise, lessonOf(exercise, setup));
        }
        run(lessons.get(Exercise.LEARNING) instanceof LearningLesson learning ? learning.world() : setup);
    }

    private Lesson lessonOf(Exercise exercise, Setup setup) {
        return switch (exercise) {
            case MAZE -> new MazeLesson(setup, options.explores);
            case MAPPING -> new MappingLesson(setup);
            case LEARNING -> new LearningLesson(setup.plan(), options.episodes, given.seed());
            case ENGLISH -> new EnglishLesson(setup, options.sentences(), ExerciseOptions.audience(printer));
            case VISION -> new VisionLesson(setup, options.quarry, given.seed());
        };
    }

    private void run(Setup setup) throws InterruptedException {
        Venue venue = given.venue();
        Map<String, BotSettings> cast =
                lessons.values().stream().collect(Collectors.toMap(Lesson::id, Lesson::settings));
        Clock clock = Clock.lockStep(cast.keySet().toArray(String[]::new));
        try (Stage stage = new Stage(setup, cast, game -> venue.open(game.clock(clock)));
                CognitiveInterface minds =
                        CognitiveInterface.connect(stage.ciga().endpoint())) {
            if (!venue.isInspected()) {
                printer.remark("Running at full speed. Add --inspect to watch in a browser.");
            }
            for (Lesson lesson : lessons.values()) {
                Bot bot = stage.ciga().entityWithId(lesson.id()).orElseThrow().handle(Bot.class);
                pupils.put(lesson, bot);
                lesson.begin(stage.bridge(), bot);
                minds.embody(lesson.id(), lesson.mind());
            }
            Pace pace = given.pace(Arena.TICK_SECONDS);
            try {
                teach(stage, pace);
            } finally {
                sumUp();
            }
            for (Lesson lesson : lessons.values()) {
                options.save(lesson.picture());
            }
            venue.linger(pace, stage::tick);
        }
    }

    private void teach(Stage stage, Pace pace) throws InterruptedException {
        while (!pupils.isEmpty()) {
            boolean isWatched =
                    given.venue().isInspected() && pupils.keySet().stream().anyMatch(Lesson::isWorthWatching);
            if (isWatched || stage.ciga().time().paused()) {
                pace.awaitTick();
            }
            long before = stage.ciga().time().tick();
            stage.tick();
            // Then the minds are done with this tick, and what a lesson reads of its own is the same on every run.
            stage.ciga().awaitTurns(any -> true);
            if (stage.ciga().time().tick() > before && !Thread.currentThread().isInterrupted()) {
                ticks++;
                List.copyOf(pupils.keySet()).forEach(lesson -> watch(lesson, stage));
            }
        }
    }

    private void watch(Lesson lesson, Stage stage) {
        Optional<Bot> living = stage.ciga().entityWithId(lesson.id()).map(entity -> entity.handle(Bot.class));
        living.ifPresent(bot -> {
            pupils.put(lesson, bot);
            lesson.watch(stage.bridge(), bot);
        });
        if (living.isEmpty() || lesson.isOver()) {
            results.put(lesson, lesson.mark(stage.bridge(), Objects.requireNonNull(pupils.remove(lesson))));
        }
    }

    /** After Ctrl-C it has only the lessons that had ended. */
    private void sumUp() {
        Map<String, Lesson.Result> byName = new LinkedHashMap<>();
        lessons.forEach((exercise, lesson) -> byName.compute(exercise.word(), (name, none) -> results.get(lesson)));
        String inWords = byName.entrySet().stream()
                .map(each -> each.getKey() + ": " + each.getValue().inWords() + System.lineSeparator())
                .collect(Collectors.joining());
        printer.print(new Summary(given.seed(), ticks, byName), inWords + "It took " + ticks + " ticks.");
    }
}
