package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.ciga.ontology.Term;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.acting.Issuer;
import org.ciga.physical.internal.limiting.ActionIds;
import org.ciga.physical.internal.limiting.Rate;
import org.ciga.physical.internal.limiting.SubscriptionIds;
import org.ciga.physical.internal.sensing.Sensing;
import org.ciga.physical.internal.sensing.SensoryProcessor;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Reason;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Validation;
import org.jspecify.annotations.Nullable;

/** One mind's hold on one body, from the claim to the release. Confined to the game thread, but for what says so. */
final class Holding implements Issuer {
    private static final Reason ABORTED = new Reason("aborted", "its mind aborted it");

    final Session session;
    final String id;

    /** Removes the body, if it was spawned for this holding. */
    final @Nullable Consumer<Object> despawn;

    /** Shared with the link's thread, as is the next. */
    final ActionIds actionIds;

    final SubscriptionIds subscriptionIds;

    /** Confined to the link's thread. */
    final Rate rate;

    /** Why its link has let go of it, which the game thread may not have come to yet. Guarded by the directory. */
    @Nullable
    Reason letGo;

    /** Whether the mind has been told that it holds the body. */
    volatile boolean acknowledged;

    final Backlog backlog = new Backlog();
    final SensoryProcessor processor;

    @Nullable
    WorldBody body;

    /** Whether it holds the body only until another mind asks for it. Guarded by the directory. */
    boolean isFallback;

    /** The take-over that it began with, or 0. It is set before the game thread hears of the holding. */
    long epoch;

    /** The holdings that it has fenced off, and that have yet to be ended. Guarded by the directory. */
    final List<Holding> supplants = new ArrayList<>(0);

    /** Only a holding with an epoch has one, while it has the body. */
    @Nullable
    Estate estate;

    /** What the body does when this ends. */
    volatile WhenLost fate = WhenLost.ABORT;

    /** The chronicle's number when it first got its body. Any thread may read it. */
    volatile long since = Long.MAX_VALUE;

    boolean ended;

    /** In lock-step, whether its mind has missed a turn and has ended none since. */
    boolean late;

    private int number = -1;
    private @Nullable Rate queryRate;

    Holding(Session session, String id, Sensing sensing, @Nullable Consumer<Object> despawn) {
        this.session = session;
        this.id = id;
        this.despawn = despawn;
        actionIds = new ActionIds(session.memory);
        subscriptionIds = new SubscriptionIds(session.memory);
        rate = new Rate(session.quotas, "instructions");
        processor = new SensoryProcessor(sensing, session.feed, backlog);
    }

    /** On any thread, with the directory's monitor. The game thread is yet to end it. */
    void letGo(Reason reason) {
        letGo = reason;
        session.unclaim(this);
    }

    /** Takes an instruction that has passed the checks that the link could make. */
    void submit(ToGame.Act act, Term term, long world, long currentWorld) {
        if (body == null) {
            return;
        }
        try {
            if (world != currentWorld) {
                throw Rejection.oldWorld(world, currentWorld);
            }
            Validation.againstView(term, act.instruction(), processor::known);
            if (estate != null) {
                estate.note(act.id(), term, act.instruction());
            }
            body.realizer.submit(issuer(), act.id(), term, act.instruction());
        } catch (Rejection rejection) {
            if (estate != null) {
                estate.forget(act.id());
            }
            reject(act.id(), term.type().name(), rejection);
        }
    }

    /** Whose the body's actions are. */
    Issuer issuer() {
        return estate != null ? estate : this;
    }

    void subscribe(String subscriptionId, Subscription subscription, Interest interest) {
        processor.subscribe(subscriptionId, interest);
        if (estate != null) {
            estate.wants.put(subscriptionId, new Estate.Want(subscription, interest));
        }
    }

    void unsubscribe(String subscriptionId) {
        processor.unsubscribe(subscriptionId);
        if (estate != null) {
            estate.wants.remove(subscriptionId);
        }
    }

    Rate queryRate() {
        if (queryRate == null) {
            queryRate = new Rate(session.quotas, "queries");
        }
        return queryRate;
    }

    void reject(String actionId, String action, Rejection rejection) {
        if (body != null) {
            body.realizer.reject(this, actionId, action, rejection);
        } else if (!ended) {
            report(ActionPercept.of(actionId, ActionStatus.REJECTED, rejection.cause()));
        }
    }

    void abort(String actionId) {
        if (body != null) {
            body.realizer.requestAbort(issuer(), actionId, ABORTED);
        }
    }

    @Override
    public void report(ActionPercept feedback) {
        backlog.add(feedback);
        if (feedback.status().isFinal()) {
            actionIds.end(feedback.id(), feedback.status());
            processor.hurry();
        }
        if (body != null) {
            body.owe();
            if (feedback.status().isFinal()) {
                body.hurry();
            }
        }
    }

    @Override
    public @Nullable ActionStatus outcomeOf(String actionId) {
        return actionIds.outcomeOf(actionId);
    }

    /** Its number in the frames of its link. */
    int number() {
        return number;
    }

    void beginSection() {
        boolean opens = number < 0;
        if (opens) {
            number = session.feed.openBody();
            session.copies.opened(number, id, processor);
        }
        session.feed.frame().begin(number, opens ? id : null);
    }

    /** Unless {@code owed}, the backlog is known to be empty, and is not fetched from memory. */
    void endSection(boolean owed, boolean turn) {
        boolean hasNews = owed && !backlog.isEmpty();
        if (hasNews && !session.takesNews(backlog.weight())) {
            backlog.clear();
            hasNews = false;
        }
        session.feed.frame().end(hasNews ? backlog : null, turn);
        if (hasNews) {
            session.tally.add(Counter.EVENTS, backlog.events().size());
            session.tally.add(Counter.STATUSES, backlog.actions().size());
            session.tally.add(Counter.MESSAGES, backlog.messages().size());
            backlog.clear();
        }
    }

    /** Sends all that the mind is still owed, and then the word that the body is no longer its own. */
    void sendLastWords(Reason reason, Timeline timeline) {
        subscriptionIds.close();
        ActionStatus status = fate == WhenLost.FINISH ? ActionStatus.UNKNOWN : ActionStatus.ABORTED;
        for (String owed : actionIds.close()) {
            report(ActionPercept.of(owed, status, reason.at(Cause.Stage.WAITING)));
        }
        if (acknowledged) {
            beginSection();
            endSection(true, false);
            session.feed.send(timeline);
            session.link.send(new ToMind.Released(id, reason));
            session.feed.closeBody(number);
            session.copies.released(number, id, reason);
        }
    }
}
