package org.ciga.jason;

import jason.asSemantics.Agent;
import jason.asSemantics.Event;
import jason.asSemantics.Intention;
import jason.asSemantics.TransitionSystem;
import jason.asSyntax.Literal;
import jason.asSyntax.NumberTermImpl;
import jason.asSyntax.Plan;
import jason.asSyntax.Trigger;
import jason.asSyntax.Trigger.TEOperator;
import jason.asSyntax.Trigger.TEType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The events that percepts raise. Jason walks its whole queue for each one that it takes, so they wait here, and only
 * those that a plan can use are handed on, a few at a time.
 */
final class Signals {
    private static final int MOST_WAITING = 16_384;
    private static final int MOST_HANDED_ON = 64;

    /** The subject says what has changed, such as one object's position, and is null for a happening. */
    private record Signal(Event event, @Nullable Object subject) {}

    private final TransitionSystem reasoning;
    private final Deque<Signal> waiting = new ArrayDeque<>();
    private final List<Event> unannounced = new ArrayList<>();
    private int plansCounted = -1;
    private boolean wantsAll;
    private long dropped;

    Signals(TransitionSystem reasoning) {
        this.reasoning = reasoning;
    }

    void changed(TEOperator operator, Literal belief) {
        Object about = belief.getFunctor().equals("affords") ? belief.getTerms() : belief.getTerm(0);
        add(new Trigger(operator, TEType.belief, belief), List.of(operator, belief.getFunctor(), about));
    }

    /** Triggers plans as a new belief would, but leaves none behind. */
    void raise(Literal happening) {
        add(new Trigger(TEOperator.add, TEType.belief, happening), null);
    }

    private void add(Trigger trigger, @Nullable Object subject) {
        Event event = new Event(trigger, Intention.EmptyInt);
        if (wantsAll() || reasoning.getAg().getPL().hasCandidatePlan(trigger)) {
            waiting.add(new Signal(event, subject));
        }
        if (reasoning.getC().hasListener()) {
            unannounced.add(event);
        }
    }

    /** Whether the agent may have a use for an event that none of its top-level plans names. */
    private boolean wantsAll() {
        Agent agent = reasoning.getAg();
        if (plansCounted != agent.getPL().size()) {
            plansCounted = agent.getPL().size();
            wantsAll = agent.getClass() != Agent.class
                    || !reasoning.getSettings().discard()
                    || agent.getPL().getPlans().stream().anyMatch(Plan::hasSubPlans);
        }
        return wantsAll;
    }

    /** A loss is told of last, in one count. */
    void handOn() {
        if (!waiting.isEmpty()) {
            Queue<Event> jasons = reasoning.getC().getEvents();
            // Events that Jason puts back in its queue must not shut the others out.
            int least = reasoning.getC().hasAtomicIntention() ? 0 : 1;
            for (int room = Math.max(least, MOST_HANDED_ON - jasons.size()); room > 0 && !waiting.isEmpty(); room--) {
                jasons.add(waiting.remove().event);
            }
        }
        if (dropped > 0 && waiting.isEmpty()) {
            Literal loss = Beliefs.percept("dropped_events", new NumberTermImpl((double) dropped));
            reasoning.getC().addExternalEv(new Trigger(TEOperator.add, TEType.belief, loss));
            dropped = 0;
        }
    }

    void clear() {
        waiting.clear();
    }

    /** Ends a batch of percepts, from which the link has dropped this many events. */
    void endBatch(long droppedByLink) {
        // These are the intentions in .wait, which must not test their conditions on half of a tick.
        unannounced.forEach(event -> reasoning.getC().getListeners().forEach(listener -> listener.eventAdded(event)));
        unannounced.clear();
        dropped += droppedByLink;
        if (waiting.size() > MOST_WAITING) {
            mergeChanges();
        }
        for (; waiting.size() > MOST_WAITING; dropped++) {
            waiting.remove();
        }
    }

    /** Of the changes to one thing, only the latest stays. */
    private void mergeChanges() {
        Set<Object> changedLater = new HashSet<>();
        for (int left = waiting.size(); left > 0; left--) {
            Signal signal = waiting.removeLast();
            if (signal.subject == null || changedLater.add(signal.subject)) {
                waiting.addFirst(signal);
            }
        }
    }
}
