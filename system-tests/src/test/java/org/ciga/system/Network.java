package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.channel.ManualIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.Ticker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.transport.internal.tcp.LinkThreads;

/**
 * Games and minds over real sockets, all run by the test's own thread and by a clock that only the test moves. So a minute
 * takes a moment, and a run repeats.
 */
final class Network implements AutoCloseable {
    private static final Duration STEP = Duration.ofMillis(100);
    private static final int MOST_STEPS = 6000;

    private final Thread owner = Thread.currentThread();
    private final FakeClock clock = new FakeClock();
    private final List<ManualIoEventLoop> loops = new CopyOnWriteArrayList<>();
    private final List<Relay> relays = new ArrayList<>();
    private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();

    /** For the calls that wait for the network, which this thread must run meanwhile. */
    private final ExecutorService caller = Executors.newSingleThreadExecutor(task -> new Thread(() -> {
        LinkThreads.supply(this::newLoop);
        task.run();
    }));

    private ManualIoEventLoop gameLoop;

    /** The game that was started last. */
    PhysicalInterface game;

    /** Whether a step updates the game. */
    boolean updating = true;

    /** Whether the game's network thread stands still too, as in a debugger. */
    boolean frozen;

    /** Each reading is a nanosecond later than the last, since a Netty loop does not end until some time has passed. */
    private static final class FakeClock implements Ticker {
        final AtomicLong nanos = new AtomicLong();

        @Override
        public long initialNanoTime() {
            return 0;
        }

        @Override
        public long nanoTime() {
            return nanos.incrementAndGet();
        }

        @Override
        public void sleep(long delay, TimeUnit unit) {
            nanos.addAndGet(unit.toNanos(delay));
        }
    }

    private ManualIoEventLoop newLoop() {
        ManualIoEventLoop loop = new ManualIoEventLoop(null, owner, NioIoHandler.newFactory(), clock);
        loops.add(loop);
        return loop;
    }

    /** Adds a person for each id, a metre apart. */
    PhysicalInterface start(PhysicalBuilder builder, String... people) {
        game = call(() -> builder.listen(0).build());
        gameLoop = loops.get(loops.size() - 1);
        opened.add(game);
        for (int i = 0; i < people.length; i++) {
            game.add(new Town.Person(i, 0), people[i]);
        }
        return game;
    }

    Relay relay() {
        Relay relay = new Relay(game.address());
        relays.add(relay);
        return relay;
    }

    CognitiveInterface connect(Connector connector, Relay relay) {
        return await(startConnecting(connector, relay));
    }

    Future<CognitiveInterface> startConnecting(Connector connector, Relay relay) {
        return begin(() -> {
            CognitiveInterface link = connector.connect("127.0.0.1", relay.port());
            opened.add(0, link);
            return link;
        });
    }

    <T> Future<T> begin(Callable<T> waiting) {
        return caller.submit(waiting);
    }

    /** Makes a call that waits for the network, while no time passes. */
    <T> T call(Callable<T> waiting) {
        return await(begin(waiting));
    }

    <T> T await(Future<T> result) {
        settleUntil(result::isDone);
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw new AssertionError("timed out", e);
        }
    }

    /** For what another thread brings about. No time passes. */
    void settleUntil(BooleanSupplier condition) {
        while (!condition.getAsBoolean()) {
            assertThat(owner.isInterrupted()).as("timed out").isFalse();
            settle();
            RunningTown.giveWay();
        }
        settle();
    }

    /** Runs the network until nothing more happens. */
    void settle() {
        for (boolean busy = true; busy; ) {
            busy = false;
            for (ManualIoEventLoop loop : loops) {
                busy |= !(frozen && loop == gameLoop) && loop.runNow() > 0;
            }
            for (Relay relay : relays) {
                busy |= relay.pump();
            }
            loops.removeIf(ManualIoEventLoop::isTerminated);
        }
    }

    /** A tenth of a second, with one tick of the game. */
    void step() {
        settle();
        if (updating && !frozen) {
            game.update(Rig.TICK);
        }
        clock.nanos.addAndGet(STEP.toNanos());
        settle();
    }

    void pass(Duration time) {
        for (long steps = time.dividedBy(STEP); steps > 0; steps--) {
            step();
        }
    }

    /** Returns how long it took. */
    Duration stepUntil(BooleanSupplier condition) {
        int steps = 0;
        for (; !condition.getAsBoolean(); steps++) {
            assertThat(steps).as("steps spent waiting").isLessThan(MOST_STEPS);
            step();
        }
        return STEP.multipliedBy(steps);
    }

    /** How many of the games' and links' threads would still be running. */
    int threads() {
        return loops.size();
    }

    @Override
    public void close() {
        frozen = false;
        updating = false;
        relays.forEach(Relay::close);
        relays.clear();
        for (AutoCloseable each : opened) {
            call(() -> {
                each.close();
                return null;
            });
        }
        caller.shutdown();
        assertThat(stepUntil(loops::isEmpty))
                .as("the time in which all threads end")
                .isLessThan(Duration.ofSeconds(3));
    }
}
