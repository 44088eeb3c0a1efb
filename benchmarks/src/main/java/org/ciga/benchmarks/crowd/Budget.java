package org.ciga.benchmarks.crowd;

import java.time.Duration;
import org.ciga.benchmarks.crowd.ciga.Announcing;
import org.ciga.benchmarks.crowd.ciga.PacedGame;
import org.ciga.benchmarks.crowd.ciga.Usage;
import org.ciga.benchmarks.crowd.ciga.Usages;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Table;

/** Whether a frame budget holds, and what it costs in stale views. */
record Budget(Settings settings, Scene scene) {
    private static final Duration BUDGET = Duration.ofMillis(2);
    private static final double WARM_UP_SECONDS = 2;
    private static final double MEASURED_SECONDS = 7;

    Part part() {
        return new Part("budget", report -> {
            Table table = report.table("budget", "update, given " + BUDGET.toMillis() + " ms of each frame; " + scene);
            run(Usages.PLAIN, table.add("ciga", "CIGA reads what it needs"));
            run(new Announcing(), table.add("announcing", "the game says what changed"));
            report.note(
                    "Budgeted updates are wall time, at 60 frames a second. The calls that say what changed come before update, outside the budget.");
            report.note(
                    "Every view's age is read from its mind at the start of each frame. One that shows the last update is 0 ticks old.");
        });
    }

    private void run(Usage usage, Table.Row row) {
        try (PacedGame game = new PacedGame(new Crowd(scene, settings.seed()), usage, BUDGET)) {
            game.run(settings.nanos(WARM_UP_SECONDS), settings.nanos(MEASURED_SECONDS), row);
        }
    }
}
