package org.ciga.cognitive;

import org.ciga.transport.internal.state.Snapshot;

/** Reads one layer for a mind that asks, and is not called back. Call it without the body's lock. */
final class Polls {
    private final Holding holding;
    private final Layer layer;
    private Snapshot last = Snapshot.EMPTY;

    Polls(Holding holding, Layer layer) {
        this.holding = holding;
        this.layer = layer;
    }

    Percepts poll() {
        holding.waits.catchUp();
        return take();
    }

    Percepts next(long nanos) throws InterruptedException {
        long start = System.nanoTime();
        notePoller();
        while (true) {
            boolean arrived = holding.waits.until(
                    layer, () -> hasNews() || !layer.isActive(), nanos - (System.nanoTime() - start));
            Percepts percepts = take();
            if (!arrived || !layer.isActive() || percepts.isWorthDelivering()) {
                return percepts;
            }
        }
    }

    private Percepts take() {
        synchronized (holding) {
            notePoller();
            News news = layer.mailboxes.takeForPoll();
            View now = layer.view();
            Percepts percepts = new Percepts(last, now, news);
            last = now.snapshot();
            return percepts;
        }
    }

    /** A callback that polls keeps the turn just by running, and must not keep it after it has returned. */
    private void notePoller() {
        synchronized (holding) {
            holding.arrivals.watch();
            layer.mailboxes.forPolls();
            if (!holding.callbacks.isRunningOnThisThread()) {
                holding.turn.pollsOnThisThread(layer);
            }
        }
    }

    /** Nothing counts between turns, or what a poll brings would depend on how soon the next tick came. */
    private boolean hasNews() {
        return layer.mailboxes.forPolls().touched && !holding.turn.isBetweenTurns(layer);
    }
}
