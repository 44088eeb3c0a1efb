package org.ciga.cognitive;

import java.util.ArrayList;
import java.util.List;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/**
 * Takes what the link brings for one body, and shows it to the mind when its time has come. Guarded by the body's lock,
 * which it takes itself for what the link's thread calls.
 */
final class Arrivals {
    /** A new world brings two messages between turns. Past this they are shown at once, so that they cannot pile up. */
    private static final int MOST_BETWEEN_TURNS = 8;

    private final Holding holding;
    private final Outlook outlook;
    private final List<Layer> layers;
    private final Timers timers;

    /** In lock-step, what came between turns. It is shown with the next, so that a run does not depend on timing. */
    private final List<ToMind> betweenTurns = new ArrayList<>();

    /** Not null from the resuming of its link until its view is up to date. */
    private @Nullable CatchUp catchUp;

    /**
     * Whether new objects need only be put in the view: no listener and no timer waits, and polls know already that
     * there is news. So a mind that does not read costs its link no more than that.
     */
    private boolean unwatched;

    Arrivals(Holding holding, List<Layer> layers, Timers timers) {
        this.holding = holding;
        this.layers = layers;
        this.timers = timers;
        outlook = holding.outlook;
    }

    /** Something of the mind's may now wait for what comes next. */
    void watch() {
        unwatched = false;
    }

    /** Takes a batch, or the word of a new world. */
    void receive(ToMind message) {
        synchronized (holding) {
            if (catchUp == null) {
                take(message);
            } else if (!(message instanceof ToMind.Batch batch)) {
                takeMissed();
                take(message);
            } else if (!catchUp.add(batch)) {
                takeMissed();
            }
        }
    }

    void receiveTime(double seconds) {
        synchronized (holding) {
            if (unwatched) {
                outlook.advance(seconds);
            } else if (!holding.lockStep && catchUp == null) {
                if (outlook.advance(seconds)) {
                    holding.deriving.nextMoment();
                }
                if (timers.advance(outlook.now()) || holding.deriving.isDue()) {
                    holding.settle();
                }
            }
        }
    }

    void startCatchingUp() {
        synchronized (holding) {
            catchUp = catchUp == null ? new CatchUp() : catchUp;
        }
    }

    void stopCatchingUp() {
        synchronized (holding) {
            takeMissed();
            catchUp = null;
        }
    }

    /** Shows all that was held back, since what it waited for will not come. The caller settles. */
    void showAll() {
        stopCatchingUp();
        showWhatCameBetweenTurns();
    }

    private void takeMissed() {
        ToMind.Batch missed = catchUp == null ? null : catchUp.take();
        if (missed != null) {
            take(missed);
        }
    }

    private void take(ToMind message) {
        if (unwatched && message instanceof ToMind.Batch batch && batch.isObjectsAlone()) {
            outlook.show(batch);
            outlook.advance(batch.time());
            return;
        }
        if (holding.lockStep
                && betweenTurns.size() < MOST_BETWEEN_TURNS
                && !(message instanceof ToMind.Batch batch && batch.turn())) {
            betweenTurns.add(message);
            return;
        }
        showWhatCameBetweenTurns();
        apply(message);
        boolean noOneListens = !holding.lockStep && timers.isEmpty() && holding.deriving.isIdle();
        for (int i = 0; i < layers.size(); i++) {
            Mailboxes mailboxes = layers.get(i).mailboxes;
            noOneListens &= !mailboxes.hasListeners();
            if (mailboxes.overflow()) {
                holding.release(Backlog.overflow());
            }
        }
        holding.settle();
        unwatched = noOneListens && message instanceof ToMind.Batch;
    }

    private void showWhatCameBetweenTurns() {
        betweenTurns.forEach(this::apply);
        betweenTurns.clear();
    }

    /** Shows it at once. The caller settles. */
    void apply(ToMind message) {
        if (message instanceof ToMind.NewWorld newWorld) {
            outlook.enter(newWorld.world());
            holding.deriving.newWorld();
            holding.performances.stopAll(ActionStatus.ABORTED, new Reason("new-world", "the game started a new world"));
            layers.forEach(layer -> layer.mailboxes.each(mailbox -> mailbox.newWorld = true));
        } else if (message instanceof ToMind.Batch batch) {
            outlook.show(batch);
            layers.forEach(layer -> deliver(batch, layer));
            batch.actions().forEach(holding.instructions::record);
            outlook.advance(batch.time());
            timers.advance(outlook.now());
            holding.deriving.nextMoment();
            if (batch.turn()) {
                holding.turn.open(batch.tick());
            }
        }
    }

    private static void deliver(ToMind.Batch batch, Layer layer) {
        List<EventPercept> events = layer.interests.among(batch.events());
        layer.mailboxes.each(mailbox -> {
            events.forEach(mailbox.backlog::add);
            mailbox.backlog.addDropped(batch.dropped());
            batch.messages().forEach(mailbox.backlog::add);
            mailbox.turn |= batch.turn();
        });
    }
}
