package org.ciga.benchmarks.crowd;

import java.util.Locale;
import org.ciga.benchmarks.crowd.ciga.CigaVariant;
import org.ciga.benchmarks.crowd.ciga.CrowdGame;
import org.ciga.benchmarks.crowd.ciga.Drain;
import org.ciga.benchmarks.crowd.ciga.Usages;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;

/** Weighs what CIGA keeps on the heap, beyond the game's own world. */
record Heap(Settings settings) {
    private static final double MEGABYTE = 1e6;
    private static final int TICKS = 30;

    private static final Column NO_MINDS = new Column("no_minds_mb", "game, no minds");
    private static final Column GAME_SIDE = new Column("game_side_mb", "game's side");
    private static final Column MIND_SIDE = new Column("mind_side_mb", "minds' side");
    private static final Column BOTH_SIDES = new Column("both_sides_mb", "both sides");
    private static final Column PERCEIVED = new Column("perceived_objects", "objects in views");
    private static final Column EACH = new Column("bytes_per_perceived_object", "bytes for each");
    private static final Column GROWTH = new Column("growth_mb", "growth");

    private static final int WEIGHINGS = 4;

    void weigh(Report report, String name, Scene scene) {
        // Loading the classes, and what they cache, is no cost of a crowd's.
        new CigaVariant(new Crowd(scene.times(10.0 / scene.agents()), settings.seed()), Usages.PLAIN).close();
        Table.Row row = report.table("heap", "MB of live heap that CIGA adds to the game's own")
                .add(name, name);
        double gameSide = weighGameSide(scene, row);
        Crowd crowd = new Crowd(scene, settings.seed());
        long world = heapWithoutCiga();
        try (CigaVariant ciga = new CigaVariant(crowd, Usages.PLAIN)) {
            play(ciga, TICKS);
            double bothSides = Meters.liveHeapBytes() - world;
            long perceived = ciga.prove();
            row.put(MIND_SIDE, (bothSides - gameSide) / MEGABYTE)
                    .put(BOTH_SIDES, bothSides / MEGABYTE)
                    .put(PERCEIVED, (double) perceived)
                    .put(EACH, bothSides / perceived);
        }
        report.note(
                "The heap is weighed after full collections. The game's side is weighed with a client that drops all it gets, and the minds' side is what real minds add to that. Buffers off the heap are left out.");
    }

    private double weighGameSide(Scene scene, Table.Row row) {
        Crowd crowd = new Crowd(scene, settings.seed());
        long world = heapWithoutCiga();
        try (CrowdGame game = new CrowdGame(crowd, Usages.PLAIN)) {
            row.put(NO_MINDS, (Meters.liveHeapBytes() - world) / MEGABYTE);
            try (Drain drain = new Drain(game)) {
                for (int tick = 0; tick < TICKS; tick++) {
                    crowd.step();
                    game.update();
                }
                double bytes = Meters.liveHeapBytes() - world;
                row.put(GAME_SIDE, bytes / MEGABYTE);
                return bytes;
            }
        }
    }

    /**
     * A mind remembers the last thousand or so objects that left its view. The world is small, so that those memories fill
     * within the warm-up, and so that a leak of a few bytes a spawn would stand out.
     */
    void churn(Report report, Scene scene, int spawns) {
        int ticksBetween = (int) Math.ceil(spawns / scene.replacedPerTick() / WEIGHINGS);
        Table table =
                report.table("churn", "MB of live heap on both sides, as entities spawn and are removed; " + scene);
        Crowd crowd = new Crowd(scene, settings.seed());
        long world = heapWithoutCiga();
        try (CigaVariant ciga = new CigaVariant(crowd, Usages.PLAIN)) {
            play(ciga, ticksBetween);
            long first = 0;
            for (int i = 0; i <= WEIGHINGS; i++) {
                play(ciga, i == 0 ? 0 : ticksBetween);
                long bytes = Meters.liveHeapBytes() - world;
                first = i == 0 ? bytes : first;
                long done = Math.round(i * ticksBetween * scene.replacedPerTick());
                table.add(
                                Long.toString(done),
                                i == 0 ? "after the warm-up" : String.format(Locale.ROOT, "after %,d more", done))
                        .put(BOTH_SIDES, bytes / MEGABYTE)
                        .put(GROWTH, (bytes - first) / MEGABYTE);
            }
            ciga.prove();
        }
    }

    /** The threads of a game or a link that has closed take a moment to end, and until then keep it reachable. */
    private static long heapWithoutCiga() {
        Patience.await(
                "CIGA's threads to end",
                () -> Meters.otherThreadsCpuNanos().keySet().stream()
                        .noneMatch(thread ->
                                thread.getName().startsWith("ciga-") && thread.getState() == Thread.State.RUNNABLE));
        return Meters.liveHeapBytes();
    }

    private static void play(CigaVariant ciga, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            ciga.tick();
        }
    }
}
