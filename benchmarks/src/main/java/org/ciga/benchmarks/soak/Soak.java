package org.ciga.benchmarks.soak;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.ciga.benchmarks.arena.Arena;
import org.ciga.benchmarks.arena.Deed;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.arena.Whims;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.proxy.FaultyProxy;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.governing.WhenLost;

/** Plays rounds in which one mind of every kind comes and goes, and reads the gauges between rounds. */
public final class Soak {
    static final Duration LINK_TIMEOUT = Duration.ofMillis(400);

    private static final Duration GRACE = Duration.ofSeconds(1);
    private static final double TICK = 1 / 30.0;
    private static final int SAMPLES = 20;
    private static final int TINY_SAMPLES = 4;
    private static final int ROUNDS_A_WORLD = 3;
    /** Longer than the threads of a closed link take to end. */
    private static final long REST_NANOS = 2_500_000_000L;

    private static final long ROUND_LIMIT_NANOS = 90_000_000_000L;
    private static final String RESIDENT = "resident";

    private final Settings settings;
    private final Arena arena;
    private final Map<Gauge, List<Long>> samples = new EnumMap<>(Gauge.class);
    private final Set<String> stillHeld = new HashSet<>();
    private final AtomicLong takeovers = new AtomicLong();
    private Runnable resident = () -> {};
    private long actions;
    private int rounds;

    private Soak(Settings settings) {
        this.settings = settings;
        Deed.Witness counter = new Deed.Witness() {
            @Override
            public void started(int serial) {
                actions++;
            }
        };
        arena = new Arena(
                settings.seed(),
                counter,
                game -> game.limits(limits -> limits.linkTimeout(LINK_TIMEOUT).gracePeriod(GRACE))
                        .whenMindIsLost(WhenLost.HAND_OVER)
                        .onReleased((body, why) -> {
                            if (!why.code().equals("handed-back")) {
                                stillHeld.remove(body.entity().id());
                            }
                        }));
    }

    /** A tiny run is all warm-up, so growth does not fail it. */
    public static Findings run(Settings settings, double minutes, Report report, PrintWriter log) throws IOException {
        Soak soak = new Soak(settings);
        long start = System.nanoTime();
        long cpu = Meters.processCpuNanos();
        try (Arena arena = soak.arena;
                FaultyProxy proxy = new FaultyProxy(arena.game.address(), LINK_TIMEOUT, settings.seed());
                CognitiveInterface stays =
                        proxy.connect(CognitiveInterface.connector().remember(64));
                CognitiveInterface fallback =
                        CognitiveInterface.connector().remember(64).connect(arena.game.endpoint())) {
            Body body = soak.moveIn(stays, fallback);
            int count = settings.tiny() ? TINY_SAMPLES : SAMPLES;
            for (int i = 1; i <= count; i++) {
                soak.playRounds(start + (long) (minutes * 60e9 * i / count), proxy, i % 2 == 1);
                soak.sample(report, (System.nanoTime() - start) / 1e9, log);
            }
            if (!body.isActive()) {
                throw new BenchmarkFailure("the mind that stays lost its body");
            }
        }
        long nanos = System.nanoTime() - start;
        report.note(
                "In each round seven minds come and go: they close, release, spawn, resume after a cut, never return, fall silent or stop reading. One more stays and is cut in each round, a fallback takes lost bodies, and every third round ends in a new world. Game and minds share the process.");
        report.note(
                "Samples are taken between rounds, after a rest and full collections. A gauge is flat if the median of the last quarter of its samples exceeds that of the second quarter by no more than is allowed.");
        return soak.findings(nanos / 1e9, (double) (Meters.processCpuNanos() - cpu) / nanos);
    }

    private Body moveIn(CognitiveInterface stays, CognitiveInterface fallback) {
        Stream.of(Visit.values()).map(Visit::body).forEach(arena::addPerson);
        arena.addPerson(RESIDENT);
        fallback.standBy(Map.of("Person", body -> {
            takeovers.incrementAndGet();
            body.onPercepts(percepts -> {});
            new Whims(body, settings.seed()).act(1);
        }));
        CompletableFuture<Body> held = CompletableFuture.supplyAsync(() -> stays.embody(RESIDENT), Soak::inNewThread);
        playUntil(held::isDone);
        Body body = held.join();
        Whims whims = new Whims(body, settings.seed());
        resident = () -> {
            body.poll();
            whims.act((int) arena.game.time().tick());
        };
        return body;
    }

    private void playRounds(long end, FaultyProxy residents, boolean atLeastOne) {
        if (atLeastOne) {
            playRound(residents);
        }
        while (System.nanoTime() + REST_NANOS - end < 0) {
            playRound(residents);
        }
        long rested = System.nanoTime() + (settings.tiny() ? 0 : REST_NANOS);
        playUntil(() -> System.nanoTime() - rested > 0);
    }

    private void playRound(FaultyProxy residents) {
        long seed = settings.seed() + rounds;
        InetSocketAddress address = arena.game.address();
        residents.cut();
        List<CompletableFuture<Void>> visits = new ArrayList<>();
        for (Visit visit : Visit.values()) {
            stillHeld.add(visit.body());
            visits.add(CompletableFuture.runAsync(() -> visit.pay(address, seed), Soak::inNewThread));
        }
        playUntil(() -> visits.stream().allMatch(CompletableFuture::isDone));
        visits.forEach(CompletableFuture::join);
        playUntil(stillHeld::isEmpty);
        if (rounds++ % ROUNDS_A_WORLD == 0) {
            arena.renew();
        }
    }

    private static void inNewThread(Runnable work) {
        new Thread(work, "soak-visit").start();
    }

    private void playUntil(BooleanSupplier done) {
        long start = System.nanoTime();
        do {
            if (System.nanoTime() - start > ROUND_LIMIT_NANOS) {
                throw new BenchmarkFailure("round " + rounds + " does not end; still held: " + stillHeld);
            }
            resident.run();
            arena.stir();
            arena.game.update(TICK);
            LockSupport.parkNanos((long) (TICK * 1e9));
        } while (!done.getAsBoolean());
    }

    private void sample(Report report, double seconds, PrintWriter log) {
        Map<Gauge, Long> readings = new EnumMap<>(Gauge.class);
        Stream.of(Gauge.values()).forEach(gauge -> readings.put(gauge, gauge.read()));
        String time = String.format(Locale.ROOT, "%.2f", seconds);
        Table.Row row = report.table("samples", "the process between rounds").add(time, "at " + time + " s");
        readings.forEach((gauge, reading) -> {
            samples.computeIfAbsent(gauge, unused -> new ArrayList<>()).add(reading);
            row.put(gauge.column(), reading.doubleValue());
        });
        log.println("at " + time + " s, after " + rounds + " rounds: " + readings);
    }

    private Findings findings(double seconds, double cores) {
        Map<String, Object> summary = new LinkedHashMap<>();
        List<String> failures = new ArrayList<>();
        summary.put("seconds", Math.round(seconds));
        summary.put("cores_used", Math.round(cores * 100) / 100.0);
        summary.put("visits", rounds * Visit.values().length);
        summary.put("takeovers", takeovers.get());
        summary.put("actions", actions);
        samples.forEach((gauge, readings) -> {
            Map<String, Object> course = new LinkedHashMap<>();
            course.put("first", readings.get(0));
            course.put("last", readings.get(readings.size() - 1));
            course.put("max", Collections.max(readings));
            course.put("growth", Gauge.growth(readings));
            course.put("allowed", gauge.allowedGrowth);
            summary.put(gauge.column().key(), course);
            if (!gauge.isFlat(readings)) {
                failures.add(gauge.column().key() + " grew by " + Gauge.growth(readings));
            }
        });
        summary.put("flat", failures.isEmpty());
        return new Findings(summary, settings.tiny() ? List.of() : failures);
    }
}
