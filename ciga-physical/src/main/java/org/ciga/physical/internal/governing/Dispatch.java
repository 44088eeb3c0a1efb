package org.ciga.physical.internal.governing;

import java.util.BitSet;
import java.util.List;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.internal.scheduling.FrameBudget;
import org.ciga.physical.internal.sensing.SteadyBodies;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.ToMind;

/** Ends a tick: has bodies sense, reads what they want, and sends each link its frame and its time updates. */
final class Dispatch {
    private final Governor governor;
    private final Timeline timeline;
    private final Bodies bodies;
    private final Agenda agenda;
    private final FrameBudget budget;
    private final SteadyBodies steadyBodies;

    /** The bodies that this tick has dealt with, since each may have only one section. */
    private final BitSet served = new BitSet();

    /** Where the round goes on, after the frame budget has stopped it. */
    private int nextInLine;

    private long deferredTicks;

    Dispatch(Governor governor, FrameBudget budget) {
        this.governor = governor;
        this.budget = budget;
        timeline = governor.timeline;
        bodies = governor.bodies;
        agenda = bodies.agenda;
        steadyBodies = governor.holdings.sensing.steadyBodies();
    }

    void senseAndSend() {
        List<Session> sessions = governor.directory.sessions();
        for (int i = 0; i < sessions.size(); i++) {
            sessions.get(i).feed.setOpen(isKeepingUp(sessions.get(i)));
        }
        budget.startSensing(governor.tally.lastLap());
        sense();
        governor.tally.lap(Counter.SENSE_NANOS);

        for (int i = 0; i < sessions.size(); i++) {
            if (sessions.get(i).feed.isOpen()) {
                sessions.get(i).feed.requestValues();
            }
        }
        governor.world.store().readWanted();
        governor.tally.lap(Counter.READ_NANOS);

        for (int i = 0; i < sessions.size(); i++) {
            if (sessions.get(i).feed.isOpen()) {
                sessions.get(i).feed.writeStates();
            }
        }
        // Waking a link's thread takes no less when fewer bodies sense, so the budget must not learn from it.
        budget.endWriting(governor.tally.lap(Counter.SEND_NANOS));
        for (int i = 0; i < sessions.size(); i++) {
            send(sessions.get(i));
        }
        governor.tally.lap(Counter.SEND_NANOS);
    }

    /**
     * A link that is behind is not sensed for, so its changes merge and cost nothing. In lock-step only a mind that has
     * missed a turn can be behind, and any other must get its next turn.
     */
    private boolean isKeepingUp(Session session) {
        return (governor.turns.isLockStep() && session.lateBodies == 0) || !session.link.isCongested();
    }

    private void sense() {
        served.clear();
        serveEach(agenda.hurried, true);
        goRound();
        budget.endSensing(System.nanoTime());
        serveEach(governor.turns.isLockStep() ? agenda.held : agenda.owed, false);
    }

    private void serveEach(BitSet places, boolean senses) {
        for (int place = places.nextSetBit(0); place >= 0; place = places.nextSetBit(place + 1)) {
            if (!served.get(place)) {
                serve(place, senses);
            }
        }
    }

    /** Serves the bodies that are due, in turn, while the budget lasts; and always one, so that none waits for ever. */
    private void goRound() {
        double now = timeline.seconds();
        int places = bodies.places();
        int place = nextInLine < places ? nextInLine : 0;
        boolean any = false;
        deferredTicks = 0;
        for (int left = places; left > 0; left--) {
            if (agenda.isDue(place, now) && !served.get(place)) {
                if (any && !budget.allowsMoreSensing()) {
                    nextInLine = place;
                    deferredTicks = Math.max(1, timeline.tick() - agenda.sensedIn[place]);
                    return;
                }
                any |= isSteadyAndUnchanged(place) || serve(place, true);
            }
            place = place + 1 == places ? 0 : place + 1;
        }
    }

    private boolean isSteadyAndUnchanged(int place) {
        int seat = agenda.steadySeats[place];
        boolean turn = governor.turns.isLockStep();
        if (seat == SteadyBodies.NO_SEAT || agenda.owed.get(place) || !steadyBodies.senseIfUnchanged(seat, turn)) {
            return false;
        }
        if (turn) {
            served.set(place);
            governor.turns.open(agenda.holding(place), timeline.tick());
        }
        return true;
    }

    /** Writes a body's section, and returns whether its link took one. */
    private boolean serve(int place, boolean senses) {
        Holding holding = agenda.holding(place);
        served.set(place);
        if (!holding.session.feed.isOpen()) {
            if (holding.backlog.overflows()) {
                governor.deferred.run(() -> governor.holdings.end(holding, Backlog.overflow()));
            }
            return false;
        }
        holding.beginSection();
        if (senses) {
            agenda.sensedIn[place] = timeline.tick();
            holding.processor.sense();
            agenda.setDue(place, holding.processor.nextDue());
            agenda.steadySeats[place] = holding.processor.steadySeat(holding.number());
            governor.observation.sensed(holding.processor, agenda.steadySeats[place] != SteadyBodies.NO_SEAT);
        } else {
            holding.processor.reportEnds();
        }
        boolean owed = agenda.owed.get(place);
        holding.endSection(owed, governor.turns.isLockStep());
        if (owed) {
            agenda.owed.clear(place);
            agenda.hurried.clear(place);
        }
        governor.turns.open(holding, timeline.tick());
        return true;
    }

    private void send(Session session) {
        if (session.feed.isOpen()) {
            session.feed.send(timeline);
            session.sendIfCaughtUp();
            if (session.timeUpdates.takeIfDue(timeline)) {
                session.link.send(new ToMind.Time(timeline.now()));
            }
        }
    }

    /** For how many ticks the body that is next in line has been put off. */
    long deferredTicks() {
        return deferredTicks;
    }

    /** Tells these minds that nothing is left in view, with all that they are still owed from the old world. */
    void emptyViews(List<Holding> holdings) {
        for (Holding holding : holdings) {
            holding.beginSection();
            holding.processor.emptyView();
            holding.endSection(true, false);
        }
        holdings.stream().map(holding -> holding.session).distinct().forEach(session -> session.feed.send(timeline));
    }
}
