package org.ciga.benchmarks.crowd.ciga;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Trial;
import org.ciga.benchmarks.crowd.trial.Variant;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.LinkCounters;

/** CIGA, with both of its sides. */
public final class CigaVariant implements Variant {
    private final Usage usage;
    private final CrowdGame game;
    private final Minds minds;
    private final Ledger ledger;
    private final Optional<Consumer<List<Body>>> thinking;
    private final ExecutorService mindThread =
            Executors.newSingleThreadExecutor(task -> new Thread(task, Trial.MIND_THREAD));

    public CigaVariant(Crowd crowd, Usage usage) {
        this.usage = usage;
        game = new CrowdGame(crowd, usage);
        minds = new Minds(game, usage);
        ledger = new Ledger(game, minds, usage.ticksPerScan());
        thinking = usage.thinking();
    }

    @Override
    public void sense() {
        game.update();
    }

    @Override
    public void awaitMinds() {
        ledger.settleTick();
        thinking.ifPresent(think -> CompletableFuture.runAsync(() -> think.accept(minds.bodies), mindThread)
                .join());
    }

    /** Plays a whole tick, untimed. */
    public void tick() {
        game.crowd.step();
        sense();
        awaitMinds();
    }

    @Override
    public long bytes() {
        return minds.sum(LinkCounters::bytes);
    }

    @Override
    public boolean sendsChanges() {
        return true;
    }

    @Override
    public void startMeasuring() {
        ledger.startMeasuring();
    }

    @Override
    public long prove() {
        // Where agents take turns to scan, the world stands still until each has had one.
        game.crowd.rest();
        for (int tick = 1; tick < usage.ticksPerScan(); tick++) {
            sense();
            awaitMinds();
        }
        return usage.proof(game.crowd).check(minds::percepts);
    }

    @Override
    public void addDetails(Report report, String key, String label) {

        ledger.addStages(report.table("stages", "a tick by CIGA's own counters, with times in ms by the wall clock")
                .add(key, label));
        usage.addDetails(report, this::tick);
    }

    @Override
    public void close() {
        // The game goes first, or it would offer each freed body to every link that is left.
        game.close();
        minds.close();
        mindThread.shutdown();
    }
}
