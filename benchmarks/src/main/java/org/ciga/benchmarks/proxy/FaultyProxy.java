package org.ciga.benchmarks.proxy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;

/** Stands between one link and its game. Safe for any thread. */
public final class FaultyProxy implements AutoCloseable {
    private static final List<Mishap> MISHAPS = List.of(Mishap.values());
    private static final int LATEST_BYTE = 1500;
    /** Within the hello of a resume. */
    private static final int HELLO_BYTES = 90;
    /** Within the answer to it, or the first of what is sent again. */
    private static final int ANSWER_BYTES = 120;

    private static final long LONGEST_OUTAGE_NANOS = 200_000_000;

    private final InetSocketAddress game;
    private final Random random;
    private final long longestStallNanos;
    private final ServerSocket door;
    private final List<Wire> wires = new ArrayList<>();
    private final Map<Mishap, Long> hits = new EnumMap<>(Mishap.class);
    private long outageEnds = System.nanoTime();
    private boolean breaksNextResume;

    /** Some stalls outlast the game's time-out. */
    public FaultyProxy(InetSocketAddress game, Duration linkTimeout, long seed) throws IOException {
        this.game = game;
        random = new Random(seed);
        longestStallNanos = linkTimeout.toNanos() * 3 / 2;
        door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        Thread doorman = new Thread(this::admitAll, "proxy-door");
        doorman.setDaemon(true);
        doorman.start();
    }

    public CognitiveInterface connect(Connector connector) throws IOException {
        return connector.connect(door.getInetAddress().getHostAddress(), door.getLocalPort());
    }

    private void admitAll() {
        try {
            while (true) {
                admit(door.accept());
            }
        } catch (IOException e) {
            if (!door.isClosed()) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private synchronized void admit(Socket mind) throws IOException {
        if (door.isClosed() || System.nanoTime() - outageEnds < 0) {
            Wire.reset(mind);
            return;
        }
        Wire wire = new Wire(mind, new Socket(game.getAddress(), game.getPort()), this::hit);
        if (breaksNextResume) {
            breaksNextResume = false;
            boolean towardsGame = random.nextBoolean();
            wire.expect(new Wire.Plan(
                    Mishap.RESET, towardsGame, random.nextInt(towardsGame ? HELLO_BYTES : ANSWER_BYTES), 0));
        }
        wires.removeIf(Wire::hasEnded);
        wires.add(wire);
        wire.start();
    }

    private synchronized void hit(Mishap mishap) {
        hits.merge(mishap, 1L, Long::sum);
        if (mishap == Mishap.OUTAGE) {
            outageEnds = System.nanoTime() + random.nextLong(LONGEST_OUTAGE_NANOS);
        }
        breaksNextResume |= mishap == Mishap.BROKEN_RESUME;
    }

    /** Has a random mishap strike the newest connection at a random byte, unless it is broken or awaits one. */
    public synchronized void strike() {
        Mishap mishap = MISHAPS.get(random.nextInt(MISHAPS.size()));
        if (!wires.isEmpty()) {
            newest().expect(new Wire.Plan(
                    mishap, random.nextBoolean(), random.nextInt(LATEST_BYTE), random.nextLong(longestStallNanos)));
        }
    }

    /** Calls off the mishaps that have not struck yet. */
    public synchronized void calm() {
        breaksNextResume = false;
        wires.forEach(Wire::spare);
    }

    /** Whether the newest connection carries bytes both ways, and awaits no mishap. */
    public synchronized boolean isSound() {
        return !wires.isEmpty() && newest().isSound();
    }

    private Wire newest() {
        return wires.get(wires.size() - 1);
    }

    /** The mishaps that have met bytes on a connection that was whole until then. */
    public synchronized Map<Mishap, Long> hits() {
        return new EnumMap<>(hits);
    }

    /** Resets every connection now. */
    public synchronized void cut() {
        wires.forEach(Wire::reset);
    }

    /** Resets every connection now, and every new one for a day. */
    public synchronized void cutForGood() {
        outageEnds = System.nanoTime() + Duration.ofDays(1).toNanos();
        cut();
    }

    @Override
    public synchronized void close() throws IOException {
        door.close();
        cut();
    }
}
