package org.ciga.benchmarks.proxy;

import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection through the proxy, with a thread for each direction. */
final class Wire {
    private static final int DRIBBLED_BYTES = 400;
    private static final int LARGEST_PIECE = 7;
    private static final long PIECE_NANOS = 50_000;

    private final Way toGame;
    private final Way toMind;
    private final Consumer<Mishap> onHit;
    private final AtomicReference<@Nullable Plan> plan = new AtomicReference<>();
    private volatile boolean broken;

    /** A mishap that waits for its byte, counted from now. */
    record Plan(Mishap mishap, boolean towardsGame, int afterBytes, long stallNanos) {}

    Wire(Socket mind, Socket game, Consumer<Mishap> onHit) throws IOException {
        mind.setTcpNoDelay(true);
        game.setTcpNoDelay(true);
        this.onHit = onHit;
        toGame = new Way(mind, game);
        toMind = new Way(game, mind);
    }

    void start() {
        toGame.thread.start();
        toMind.thread.start();
    }

    /** Does nothing if the connection awaits another mishap. A broken one suffers no more. */
    void expect(Plan next) {
        plan.compareAndSet(null, next);
    }

    void spare() {
        plan.set(null);
    }

    boolean isSound() {
        return !broken && plan.get() == null;
    }

    boolean hasEnded() {
        return !toGame.thread.isAlive() && !toMind.thread.isAlive();
    }

    void reset() {
        broken = true;
        toGame.swallows = true;
        toMind.swallows = true;
        reset(toGame.from);
        reset(toMind.from);
    }

    static void reset(Socket socket) {
        try (socket) {
            socket.setSoLinger(true, 0);
        } catch (IOException alreadyClosed) {
            // Its peer has been told.
        }
    }

    private final class Way {
        final Socket from;
        final Socket to;
        final Thread thread = new Thread(this::pump, "proxy-wire");
        volatile boolean swallows;
        private int passedSincePlan;
        private int toDribble;

        Way(Socket from, Socket to) {
            this.from = from;
            this.to = to;
            thread.setDaemon(true);
        }

        private void pump() {
            byte[] bytes = new byte[16 << 10];
            try (from) {
                InputStream in = from.getInputStream();
                for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
                    pass(bytes, count);
                }
                broken = true;
                if (!swallows) {
                    to.shutdownOutput();
                }
            } catch (IOException e) {
                broken = true;
                if (!swallows) {
                    reset(to);
                }
            }
        }

        private void pass(byte[] bytes, int count) throws IOException {
            Plan next = plan.get();
            int before = 0;
            if (next != null && next.towardsGame == (this == toGame) && !broken) {
                before = Math.max(0, Math.min(count, next.afterBytes - passedSincePlan));
                passedSincePlan += before;
                write(bytes, 0, before);
                if (before < count) {
                    passedSincePlan = 0;
                    suffer(next);
                    plan.set(null);
                }
            }
            write(bytes, before, count);
        }

        private void suffer(Plan due) throws IOException {
            Way back = this == toGame ? toMind : toGame;
            broken |= due.mishap != Mishap.STALL && due.mishap != Mishap.DRIBBLE;
            onHit.accept(due.mishap);
            switch (due.mishap) {
                case RESET, OUTAGE, BROKEN_RESUME -> reset();
                case FIN -> {
                    swallows = true;
                    back.swallows = true;
                    to.shutdownOutput();
                    from.shutdownOutput();
                }
                case ONE_WAY_HOLE -> swallows = true;
                case TWO_WAY_HOLE -> {
                    swallows = true;
                    back.swallows = true;
                }
                case HALF_OPEN -> {
                    swallows = true;
                    back.swallows = true;
                    reset(to);
                }
                case STALL -> LockSupport.parkNanos(due.stallNanos);
                case DRIBBLE -> toDribble = DRIBBLED_BYTES;
            }
        }

        private void write(byte[] bytes, int start, int end) throws IOException {
            int at = start;
            while (at < end && !swallows) {
                int piece = toDribble > 0 ? Math.min(end - at, 1 + (at + toDribble / 3) % LARGEST_PIECE) : end - at;
                to.getOutputStream().write(bytes, at, piece);
                at += piece;
                if (toDribble > 0) {
                    toDribble -= piece;
                    LockSupport.parkNanos(PIECE_NANOS);
                }
            }
        }
    }
}
