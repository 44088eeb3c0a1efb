package org.ciga.benchmarks.crowd.trial;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;

/**
 * Variants that are measured against each other on one scene. They take turns, so that a noisy spell hits them all, and
 * each turn is a block of ticks, so that most ticks find the caches as a game that ran only that variant would.
 *
 * @param warmUpNanos for all the contenders together, as is {@code measuredNanos}
 */
public record Contest(
        String name, String title, Scene scene, List<Contender> contenders, long warmUpNanos, long measuredNanos) {
    public static final Column GAME_SIDE = new Column("game_side_ms", "game ms");

    private static final Column GAME_THREAD = new Column("game_thread_ms", "its thread");
    private static final Column MIND_SIDE = new Column("mind_side_ms", "minds ms");
    private static final Column PROCESS = new Column("process_ms", "process ms");
    private static final Column BYTES = new Column("bytes", "bytes");
    private static final Column ALLOCATED = new Column("allocated_bytes", "allocated");
    private static final Column IN_VIEW = new Column("in_view", "in view");
    private static final Column TICKS = new Column("ticks", "ticks");

    /** The blocks are sized for this many rounds. There are fewer where single ticks outlast them. */
    private static final int ROUNDS = 10;

    private static final int FEWEST_ROUNDS = 3;

    /** The JVM counts a compilation only once it has ended, so one round can look calm in the middle of a long one. */
    private static final int CALM_ROUNDS = 3;
    /** The compiler has its longest queue when the process is young, and later contests find most code compiled. */
    private static final long YOUNG_PROCESS_MILLIS = 45_000;

    /** This contest with one contender, which is measured for so long. */
    public Contest alone(Contender contender, long nanos) {
        return new Contest(name, title, scene, List.of(contender), nanos / 4, nanos);
    }

    /** Proves, warms up, measures and proves again. Adds a table to the report, and returns the costs. */
    public Map<Contender, Cost> run(long seed, Report report) {
        List<Trial> trials = new ArrayList<>();
        try {
            contenders.forEach(contender -> trials.add(new Trial(contender, new Crowd(scene, seed))));
            takeTurns(trials, 0);
            trials.forEach(Trial::prove);
            // Puts every variant's objects where a game that has run for a while has them: packed, in the old
            // generation.
            System.gc();
            warmUp(trials);
            trials.forEach(Trial::startMeasuring);
            takeTurns(trials, measuredNanos);
            Table table = report.table(name, title);
            trials.forEach(trial -> trial.variant.addDetails(
                    report, name + "/" + trial.contender.key(), name + ": " + trial.contender.label()));
            trials.stream().filter(trial -> trial.variant.sendsChanges()).forEach(Trial::prove);
            noteMethod(report);
            return trials.stream().collect(Collectors.toMap(trial -> trial.contender, trial -> addRow(table, trial)));
        } finally {
            trials.forEach(trial -> trial.variant.close());
        }
    }

    /** On a small machine the JIT compiler takes long to work through its queue, so this goes on until it is nearly idle. */
    private void warmUp(List<Trial> trials) {
        takeTurns(trials, warmUpNanos);
        long start = System.nanoTime();
        int calmRounds = 0;
        boolean isYoung = ManagementFactory.getRuntimeMXBean().getUptime() < YOUNG_PROCESS_MILLIS;
        long most = isYoung ? 2 * warmUpNanos : warmUpNanos / 4;
        while (calmRounds < CALM_ROUNDS && System.nanoTime() - start < most) {
            long compiledBefore = Meters.compilingNanos();
            long roundStart = System.nanoTime();
            trials.forEach(trial -> trial.runBlock(warmUpNanos / FEWEST_ROUNDS / trials.size()));
            boolean compiling = Meters.compilingNanos() - compiledBefore > (System.nanoTime() - roundStart) / 10;
            calmRounds = compiling ? 0 : calmRounds + 1;
        }
    }

    private static void takeTurns(List<Trial> trials, long nanos) {
        long start = System.nanoTime();
        for (int round = 0; round < FEWEST_ROUNDS || System.nanoTime() - start < nanos; round++) {
            trials.forEach(trial -> trial.runBlock(nanos / ROUNDS / trials.size()));
        }
    }

    private static Cost addRow(Table table, Trial trial) {
        Cost cost = trial.cost();
        table.add(trial.contender.key(), trial.contender.label())
                .put(GAME_SIDE, cost.gameSide())
                .put(GAME_THREAD, cost.gameThread())
                .put(MIND_SIDE, Math.rint(cost.mindSide() * 1e4) / 1e4)
                .put(PROCESS, cost.process())
                .put(BYTES, cost.bytes())
                .put(ALLOCATED, cost.allocatedBytes())
                .put(IN_VIEW, cost.inView())
                .put(TICKS, cost.ticks());
        return cost;
    }

    private static void noteMethod(Report report) {
        report.note(
                "Every view was held to brute force, by ids and values, before measuring; and CIGA's again afterwards.");
        report.note(
                "After each tick the game waited, untimed, for its minds. CIGA's counters showed that every scan that was due ran.");
        report.note("Figures are for one tick. Times are medians of thread CPU time, without the game's own moving.");
        report.note(
                "'game ms' is the game's thread and the one that writes CIGA's sockets. Only the JSON that is parsed uses a socket too.");
        report.note(
                "The collector's and the compiler's threads count for no variant, except in 'process ms', a mean over all threads.");
        report.note("'bytes' were sent, and 'allocated' were allocated on the game's thread. Both are means.");
    }
}
