package org.ciga.examples.friends;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.examples.friends.game.Arena;
import org.ciga.examples.friends.game.Level;
import org.ciga.examples.friends.levels.Generator;
import org.ciga.examples.friends.story.Summary;
import org.ciga.examples.options.Printer;

/** Plays generated levels at full speed, and counts those in which the world saw every diamond collected. */
final class Sweep {

    record Trial(long seed, int diamonds, int collected, int cooperative, long ticks, long graphMillis) {}

    /** @param cooperative the levels in which a diamond was taken together */
    record Result(
            int levels,
            int solved,
            int cooperative,
            List<Long> unsolvedSeeds,
            long medianGraphMillis,
            long slowestGraphMillis) {}

    private Sweep() {}

    static void run(Generator generator, long firstSeed, int levels, boolean cooperation, Printer out)
            throws IOException, InterruptedException {
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < levels; i++) {
            Trial trial = play(firstSeed + i, generator.level(firstSeed + i), cooperation);
            trials.add(trial);
            out.print(
                    trial,
                    "seed " + trial.seed + ": " + trial.collected + " of " + trial.diamonds + " diamonds, "
                            + trial.cooperative + " together; graphs in " + trial.graphMillis + " ms");
        }
        List<Long> unsolved = trials.stream()
                .filter(trial -> trial.collected < trial.diamonds)
                .map(Trial::seed)
                .toList();
        long[] millis = trials.stream().mapToLong(Trial::graphMillis).sorted().toArray();
        int cooperative =
                (int) trials.stream().filter(trial -> trial.cooperative > 0).count();
        Result result = new Result(
                levels, levels - unsolved.size(), cooperative, unsolved, millis[levels / 2], millis[levels - 1]);
        out.remark("");
        out.print(
                result,
                "Solved " + result.solved + " of " + levels + " levels"
                        + (unsolved.isEmpty() ? "" : ", all but " + unsolved) + ". In " + cooperative
                        + " a diamond was taken together. Graphs took " + result.medianGraphMillis
                        + " ms in the median, and at most " + result.slowestGraphMillis + ".");
    }

    static Trial play(long seed, Level level, boolean cooperation) throws IOException, InterruptedException {
        try (Match match = new Match(level, game -> game.clock(Match.LOCK_STEP).build(), line -> {});
                CognitiveInterface link =
                        CognitiveInterface.connect(match.ciga().endpoint())) {
            match.seat(link, cooperation);
            while (!match.isOver()) {
                match.frame(Arena.STEP_SECONDS);
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
            }
            Summary end = match.summary();
            return new Trial(
                    seed,
                    end.diamonds(),
                    end.collected(),
                    end.cooperative(),
                    end.ticks(),
                    match.story.slowestMapping().toMillis());
        }
    }
}
