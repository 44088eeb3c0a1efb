package org.ciga.benchmarks.crowd.ciga;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.cognitive.LinkCounters;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;

/**
 * Holds CIGA to its work by its counters. A link that falls behind is not sensed for, which would look like speed; so the
 * game waits for its minds after each tick, and every scan that was due must have happened.
 */
final class Ledger {
    private static final List<Map.Entry<Counter, Column>> STAGES = List.of(
            Map.entry(Counter.SERVE_NANOS, new Column("serve_ms", "serve")),
            Map.entry(Counter.ACT_NANOS, new Column("act_ms", "act")),
            Map.entry(Counter.LOCATE_NANOS, new Column("locate_ms", "locate")),
            Map.entry(Counter.EVENT_NANOS, new Column("event_ms", "events")),
            Map.entry(Counter.SENSE_NANOS, new Column("sense_ms", "sense")),
            Map.entry(Counter.READ_NANOS, new Column("read_ms", "read")),
            Map.entry(Counter.SEND_NANOS, new Column("send_ms", "send")));
    private static final Column DECODE = new Column("decode_ms", "decode");
    private static final List<Map.Entry<Counter, Column>> AMOUNTS = List.of(
            Map.entry(Counter.BODIES_SENSED, new Column("bodies_sensed", "bodies sensed")),
            Map.entry(Counter.OBJECT_STATES, new Column("object_states", "states")),
            Map.entry(Counter.VIEW_CHANGES, new Column("view_changes", "view changes")));

    private final CrowdGame game;
    private final Minds minds;
    private final int ticksPerScan;
    private final List<Counters> measured = new ArrayList<>();
    private final Counters atFirst;
    private Counters latest;
    private long decodeNanosBefore;

    Ledger(CrowdGame game, Minds minds, int ticksPerScan) {
        this.game = game;
        this.minds = minds;
        this.ticksPerScan = ticksPerScan;
        minds.awaitFrames();
        atFirst = game.ciga.counters();
        latest = atFirst;
    }

    void settleTick() {
        minds.awaitFrames();
        Counters now = game.ciga.counters();
        measured.add(now.since(latest));
        latest = now;
        Counters inAll = now.since(atFirst);
        long due = game.crowd.scene().agents() * (inAll.get(Counter.TICKS) / ticksPerScan);
        if (inAll.get(Counter.BODIES_SENSED) < due) {
            throw new BenchmarkFailure(
                    "bodies sensed " + inAll.get(Counter.BODIES_SENSED) + " times, where " + due + " were due");
        }
    }

    /** Forgets the ticks so far. */
    void startMeasuring() {
        measured.clear();
        decodeNanosBefore = minds.sum(LinkCounters::decodeNanos);
    }

    void addStages(Table.Row row) {
        STAGES.forEach(stage -> row.put(stage.getValue(), median(stage.getKey()) / 1e6));
        row.put(DECODE, (minds.sum(LinkCounters::decodeNanos) - decodeNanosBefore) / 1e6 / measured.size());
        AMOUNTS.forEach(amount -> row.put(amount.getValue(), median(amount.getKey())));
    }

    private double median(Counter counter) {
        Samples samples = new Samples();
        measured.forEach(tick -> samples.add((double) tick.get(counter)));
        return samples.median();
    }
}
