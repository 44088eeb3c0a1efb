package org.ciga.physical.internal.scheduling;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.ciga.physical.internal.limiting.Quotas;
import org.jspecify.annotations.Nullable;

/**
 * What links have asked of the game thread. Commands run in the order of their arrival, but each link has only a share
 * of one drain. The rest of its commands keep their own order, and have its share of the next.
 */
public final class Inbox {
    private final Queue<Command> arrivals = new ConcurrentLinkedQueue<>();
    private final AtomicInteger arrived = new AtomicInteger();

    /** The lanes with commands that have been put off. */
    private final Queue<Lane> behind = new ArrayDeque<>();

    private int putOff;
    private long drains;
    private volatile @Nullable Thread waiter;

    private record Command(Lane lane, Runnable work) {}

    /** One link's way through the inbox. Confined to the game thread. */
    public static final class Lane {
        /** How many bodies the link holds, as the game thread knows it. */
        public int bodies;

        private final Queue<Runnable> putOff = new ArrayDeque<>(0);
        private final int share;
        private long drain;
        private int taken;
        private int mostBodies;
        private boolean yielded;

        public Lane(int share) {
            this.share = share;
        }

        /** Gives up the rest of its share of this drain. */
        public void yieldToOthers() {
            yielded = true;
        }

        /** The share goes by the most bodies held in this drain, so that a crowd can come or go in one. */
        private boolean takeTurn(long thisDrain) {
            if (drain != thisDrain) {
                drain = thisDrain;
                taken = 0;
                mostBodies = 0;
                yielded = false;
            }
            mostBodies = Math.max(mostBodies, bodies);
            boolean hasTurn = !yielded && taken < share + (long) Quotas.REQUESTS_PER_BODY * mostBodies;
            taken += hasTurn ? 1 : 0;
            return hasTurn;
        }
    }

    public void add(Lane lane, Runnable command) {
        arrivals.add(new Command(lane, command));
        arrived.incrementAndGet();
        wake();
    }

    /** Runs only what is there now, and of that each link's share, so that a flood cannot hold the frame. */
    public void drain(Deferred deferred) {
        drains++;
        int arrivedBefore = arrived.get();
        for (int left = behind.size(); left > 0; left--) {
            Lane lane = behind.element();
            while (!lane.putOff.isEmpty() && lane.takeTurn(drains)) {
                putOff--;
                run(lane.putOff.remove(), deferred);
            }
            behind.remove();
            if (!lane.putOff.isEmpty()) {
                behind.add(lane);
            }
        }
        for (int left = arrivedBefore; left > 0; left--) {
            arrived.decrementAndGet();
            Command next = arrivals.remove();
            if (next.lane.putOff.isEmpty() && next.lane.takeTurn(drains)) {
                run(next.work, deferred);
            } else {
                putOff(next);
            }
        }
    }

    private static void run(Runnable command, Deferred deferred) {
        command.run();
        deferred.flush();
    }

    private void putOff(Command command) {
        if (command.lane.putOff.isEmpty()) {
            behind.add(command.lane);
        }
        command.lane.putOff.add(command.work);
        putOff++;
    }

    /** Waits until there is a command, {@code stop} holds after a {@link #wake}, or the time is up. */
    public void await(long nanos, BooleanSupplier stop) {
        waiter = Thread.currentThread();
        if (size() == 0 && !stop.getAsBoolean()) {
            LockSupport.parkNanos(nanos);
        }
        waiter = null;
    }

    /** How many drains there have been, which is at least one for each update. */
    public long drains() {
        return drains;
    }

    public int size() {
        return arrived.get() + putOff;
    }

    public void wake() {
        LockSupport.unpark(waiter);
    }
}
