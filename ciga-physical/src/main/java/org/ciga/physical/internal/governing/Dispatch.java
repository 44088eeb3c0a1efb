package org.ciga.physical.internal.governing;

import java.util.List;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.ToMind;

/** Sends each link its frame and its time updates, at the end of a tick. */
final class Dispatch {
    private final Governor governor;
    private final Timeline timeline;

    Dispatch(Governor governor) {
        this.governor = governor;
        timeline = governor.timeline;
    }

    void senseAndSend() {
        List<Session> sessions = governor.directory.sessions();
        for (int i = 0; i < sessions.size(); i++) {
            Session session = sessions.get(i);
            if (isKeepingUp(session)) {
                sendFrame(session);
                sendTime(session);
            } else {
                releaseOverflowing(session);
            }
        }
    }

    /**
     * A link that is behind is not sensed for, so its changes merge and cost nothing. In lock-step only a mind that has
     * missed a turn can be behind, and any other must get its next turn.
     */
    private boolean isKeepingUp(Session session) {
        return (governor.turns.isLockStep() && !session.missedTurn) || !session.link.isCongested();
    }

    private void sendFrame(Session session) {
        if (session.attached.isEmpty()) {
            return;
        }
        boolean turn = governor.turns.isLockStep();
        for (int i = 0; i < session.attached.size(); i++) {
            Holding holding = session.attached.get(i);
            holding.beginSection();
            holding.processor.sense();
            holding.endSection(turn);
            governor.turns.open(holding, timeline.tick());
        }
        session.feed.send(timeline);
    }

    private void sendTime(Session session) {
        if (session.timeUpdates.takeIfDue(timeline)) {
            session.link.send(new ToMind.Time(timeline.now()));
        }
    }

    private void releaseOverflowing(Session session) {
        for (int i = 0; i < session.attached.size(); i++) {
            Holding holding = session.attached.get(i);
            if (holding.backlog.overflows()) {
                governor.deferred.run(() -> governor.holdings.end(holding, Backlog.overflow()));
            }
        }
    }

    /** Tells a link's minds that nothing is left in view, with all that they are still owed from the old world. */
    void emptyViews(Session session) {
        for (Holding holding : session.attached) {
            holding.beginSection();
            holding.processor.emptyView();
            holding.endSection(false);
        }
        session.feed.send(timeline);
    }
}
