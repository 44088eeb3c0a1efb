package org.ciga.examples.quagents;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.stream.Collectors;
import org.ciga.cognitive.Behaviour;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.options.CommandFailure;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Printer;
import org.ciga.examples.quagents.exercises.Chart;
import org.ciga.examples.quagents.exercises.english.Servant;
import org.ciga.examples.quagents.exercises.mapping.Drawing;
import org.ciga.examples.quagents.exercises.mapping.Mapper;
import org.ciga.examples.quagents.exercises.maze.MazeRunner;
import org.ciga.examples.quagents.exercises.vision.Seeker;
import org.ciga.protocol.ActionPercept;

/** The controllers alone, each with a bot that it spawns in a served arena. No truth is at hand, so nothing is marked. */
final class Connect {
    /** The side of a square in every map that ships, in metres. */
    private static final double SIDE = 2;

    private final ExerciseOptions options;
    private final Invocation given;
    private final Printer printer;
    private final Chart chart = new Chart(SIDE);
    private final Seeker seeker;

    /** How each controller says that it ended. */
    record Summary(Map<String, String> endings) {}

    Connect(ExerciseOptions options, Invocation given) {
        this.options = options;
        this.given = given;
        printer = given.printer();
        seeker = new Seeker(options.quarry, new Random(given.seed()));
    }

    void run() throws IOException, InterruptedException {
        List<Exercise> chosen = options.chosen(given.usage());
        given.usage()
                .require(
                        !chosen.contains(Exercise.LEARNING),
                        "learning needs lock-step and new worlds, so it cannot --connect");
        Map<String, String> endings = new LinkedHashMap<>();
        try (CognitiveInterface link = given.link().connect()) {
            Map<Exercise, CompletableFuture<String>> running = new LinkedHashMap<>();
            chosen.forEach(exercise -> running.put(exercise, start(link, exercise)));
            for (var each : running.entrySet()) {
                endings.put(each.getKey().word(), each.getValue().get());
            }
            if (!link.isOpen()) {
                throw new CommandFailure(
                        "the arena went away: " + link.awaitClose().message());
            }
        } catch (ExecutionException e) {
            throw new CommandFailure("a controller lost its bot, or got none: "
                    + Objects.requireNonNull(e.getCause()).getMessage());
        }
        if (chosen.contains(Exercise.MAPPING)) {
            printer.remark(Drawing.of(chart).toString());
        }
        options.save(
                chosen.contains(Exercise.MAPPING)
                        ? Optional.of(Drawing.of(chart).toImage())
                        : seeker.lastPicture());
        printer.print(
                new Summary(endings),
                endings.entrySet().stream()
                        .map(each -> each.getKey() + ": " + each.getValue())
                        .collect(Collectors.joining(System.lineSeparator())));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each way to end completes the one that is returned.
    private CompletableFuture<String> start(CognitiveInterface link, Exercise exercise) {
        CompletableFuture<String> ending = new CompletableFuture<>();
        link.spawn("Quagent", Map.of(), me -> {
                    try (me) {
                        ending.complete(control(exercise, me));
                    }
                })
                .thenCompose(Body::released)
                .whenComplete((why, refusal) -> ending.completeExceptionally(new CommandFailure(
                        refusal == null
                                ? why.message()
                                : String.valueOf(Objects.requireNonNull(refusal.getCause())
                                        .getMessage()))));
        return ending;
    }

    private String control(Exercise exercise, Body me) throws InterruptedException {
        Behaviour task = switch (exercise) {
            case MAZE -> new MazeRunner(SIDE).solve(me);
            case MAPPING -> new Mapper(chart).explore(me);
            case VISION -> seeker.seek(me);
            default -> {
                new Servant(me).serve(options.sentences(), ExerciseOptions.audience(printer));
                yield Behaviour.of();
            }
        };
        ActionPercept end = me.act(task).await();
        return end.status().name().toLowerCase(Locale.ROOT)
                + end.cause().map(why -> ": " + why.message()).orElse("");
    }
}
