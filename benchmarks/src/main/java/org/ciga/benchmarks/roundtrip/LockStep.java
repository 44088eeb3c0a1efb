package org.ciga.benchmarks.roundtrip;

import java.util.List;
import java.util.Locale;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.ontology.Vec3;
import org.ciga.physical.governing.Clock;

/** Counts the ticks of a world that waits for its minds, which share one link and are called back in every tick. */
public final class LockStep {
    private static final String NAME = "lock-step";
    private static final Column IDLE = new Column("idle_ticks_per_second", "minds only end their turns");
    private static final Column ACTING = new Column("acting_ticks_per_second", "every mind acts in every tick");
    private static final double BLOCK_SECONDS = 0.25;
    private static final int WARM_UP_BLOCKS = 8;
    private static final int MEASURED_BLOCKS = 12;

    private final Settings settings;

    public LockStep(Settings settings) {
        this.settings = settings;
    }

    public Part part() {
        return new Part(NAME, this::run);
    }

    private void run(Report report) {
        Table table = report.table(NAME, "ticks a second");
        for (int minds : settings.tiny() ? List.of(1, 10) : List.of(1, 100, 1_000)) {
            table.add(Integer.toString(minds), String.format(Locale.ROOT, minds == 1 ? "%d mind" : "%,d minds", minds))
                    .put(IDLE, ticksPerSecond(minds, 0))
                    .put(ACTING, ticksPerSecond(minds, 1));
        }
        report.note(
                "Lock-step rates are the median block's, in wall time. The minds share one TCP link, and each is called back in every tick.");
    }

    private double ticksPerSecond(int minds, int jumpsPerTurn) {
        try (Pawns pawns = new Pawns(minds, Clock.lockStep(minds))) {
            for (int i = 0; i < minds; i++) {
                pawns.link.embody(
                        Pawns.id(i),
                        body -> body.onPercepts(percepts -> {
                            for (int jump = 0; jump < jumpsPerTurn; jump++) {
                                Pawns.jump(body, new Vec3(percepts.view().tick() % 100, 0, 0));
                            }
                        }));
            }
            // The first tick gives the minds their first percepts, so no one has acted before it.
            pawns.game.update(1);
            Samples rates = new Samples();
            for (int block = -WARM_UP_BLOCKS; block < MEASURED_BLOCKS; block++) {
                double rate = runBlock(pawns, (long) minds * jumpsPerTurn);
                if (block >= 0) {
                    rates.add(rate);
                }
            }
            return rates.median();
        }
    }

    private double runBlock(Pawns pawns, long jumpsPerTick) {
        long start = System.nanoTime();
        int ticks = 0;
        do {
            pawns.jumps = 0;
            pawns.game.update(1 / 60.0);
            ticks++;
            if (pawns.jumps != jumpsPerTick) {
                throw new BenchmarkFailure("a lock-step tick had " + pawns.jumps + " actions, not " + jumpsPerTick);
            }
        } while (System.nanoTime() - start < settings.nanos(BLOCK_SECONDS));
        return ticks * 1e9 / (System.nanoTime() - start);
    }
}
