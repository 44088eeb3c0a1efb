package org.ciga.benchmarks.crowd.trial;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Samples;

/** Runs one variant in blocks of consecutive ticks, and keeps its times. */
public final class Trial {
    /** Threads of these names work for the minds. Any other counts against the game, so that none goes uncounted. */
    public static final String MIND_THREAD = "benchmark-mind";

    private static final List<String> MIND_THREADS = List.of(MIND_THREAD, "ciga-link", "ciga-mind");
    private static final double NANOS_PER_MILLI = 1e6;

    final Contender contender;
    final Variant variant;
    private final Crowd crowd;
    private Totals totals = new Totals();
    private double inView;

    private static final class Totals {
        final Samples gameThread = new Samples();
        final Samples gameHelpers = new Samples();
        final Samples minds = new Samples();
        long processNanos;
        long bytes;
        long allocatedBytes;
    }

    Trial(Contender contender, Crowd crowd) {
        this.contender = contender;
        this.crowd = crowd;
        variant = contender.start().apply(crowd);
    }

    /** Runs ticks, at least one, until this much time has passed. */
    void runBlock(long nanos) {
        Map<Thread, Long> threadsBefore = Meters.otherThreadsCpuNanos();
        long bytesBefore = variant.bytes();
        long elsewhereBefore = cpuNanosOffThisThread();
        long start = System.nanoTime();
        int ticks = 0;
        do {
            tick();
            ticks++;
        } while (System.nanoTime() - start < nanos);
        totals.processNanos += cpuNanosOffThisThread() - elsewhereBefore;
        totals.bytes += variant.bytes() - bytesBefore;
        chargeOtherThreads(threadsBefore, ticks);
    }

    private void tick() {
        crowd.step();
        long allocatedBefore = Meters.threadAllocatedBytes();
        long before = Meters.threadCpuNanos();
        variant.sense();
        long nanos = Meters.threadCpuNanos() - before;
        totals.allocatedBytes += Meters.threadAllocatedBytes() - allocatedBefore;
        totals.processNanos += nanos;
        totals.gameThread.add(nanos / NANOS_PER_MILLI);
        variant.awaitMinds();
    }

    private static long cpuNanosOffThisThread() {
        return Meters.processCpuNanos() - Meters.threadCpuNanos();
    }

    /** The other variants' threads are idle, so all that any thread has done since the block began is this one's. */
    private void chargeOtherThreads(Map<Thread, Long> before, int ticks) {
        Map<Boolean, Long> byMinds = Meters.otherThreadsCpuNanos().entrySet().stream()
                .collect(Collectors.partitioningBy(
                        thread -> MIND_THREADS.stream().anyMatch(thread.getKey().getName()::startsWith),
                        Collectors.summingLong(
                                thread -> thread.getValue() - before.getOrDefault(thread.getKey(), 0L))));
        totals.minds.add(byMinds.getOrDefault(true, 0L) / NANOS_PER_MILLI / ticks);
        totals.gameHelpers.add(byMinds.getOrDefault(false, 0L) / NANOS_PER_MILLI / ticks);
    }

    void prove() {
        try {
            inView = (double) variant.prove() / crowd.scene().agents();
        } catch (BenchmarkFailure failure) {
            throw new BenchmarkFailure(contender.label() + ", with " + crowd.scene() + ": " + failure.getMessage());
        }
    }

    void startMeasuring() {
        totals = new Totals();
        variant.startMeasuring();
    }

    Cost cost() {
        int ticks = totals.gameThread.count();
        return new Cost(
                totals.gameThread.median(),
                totals.gameThread.median() + totals.gameHelpers.median(),
                totals.minds.median(),
                Math.max(0, totals.processNanos) / NANOS_PER_MILLI / ticks,
                (double) totals.bytes / ticks,
                (double) totals.allocatedBytes / ticks,
                ticks,
                inView);
    }
}
