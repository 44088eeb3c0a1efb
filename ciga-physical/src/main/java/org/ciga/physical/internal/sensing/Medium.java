package org.ciga.physical.internal.sensing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.transport.internal.state.Core;
import org.jspecify.annotations.Nullable;

/** Carries events, acts and their intents to the bodies that can perceive them. */
public final class Medium {
    private static final int MAX_WAITING_EVENTS = 1 << 20;

    private final World world;
    private final Noticing noticing;
    private final List<? extends Perceiver> bodies;
    private final Function<WorldEntity, @Nullable Perceiver> bodyOf;
    private final IntList near = new IntList();
    private final Deque<Occurrence> events = new ArrayDeque<>();
    private final List<Performance> performances = new ArrayList<>();
    private final int sensesOfPlace;
    private double longestReach;

    /** An act that bystanders can perceive, while it runs. */
    public static final class Performance {
        private final Occurrence act;
        private final @Nullable MessagePercept message;
        private @Nullable List<Perceiver> audience;
        private boolean ended;
        private boolean completed;

        private Performance(Occurrence act, @Nullable MessagePercept message) {
            this.act = act;
            this.message = message;
        }

        /** Only an act that was carried through delivers its intent. */
        public void end(boolean carriedThrough) {
            ended = true;
            completed = carriedThrough;
        }
    }

    public Medium(World world, List<? extends Perceiver> bodies, Function<WorldEntity, @Nullable Perceiver> bodyOf) {
        this.world = world;
        this.bodies = bodies;
        this.bodyOf = bodyOf;
        noticing = new Noticing(world);
        sensesOfPlace =
                world.schema().concept(Core.OBJECT).attribute(Core.POSITION).senseMask();
    }

    public void emit(Occurrence event) {
        if (events.size() == MAX_WAITING_EVENTS) {
            world.faults()
                    .report(
                            "the game",
                            "emitted over " + MAX_WAITING_EVENTS + " events in one tick, so the oldest are dropped");
            events.remove();
        }
        events.add(event);
    }

    public Performance begin(WorldEntity actor, Term act, @Nullable Intent intent) {
        Performance performance = new Performance(
                Occurrence.ofAct(act, actor),
                intent == null ? null : new MessagePercept(actor.id(), act.type(), intent));
        performances.add(performance);
        return performance;
    }

    public boolean isIdle() {
        return events.isEmpty() && performances.isEmpty();
    }

    public void clear() {
        events.clear();
        performances.clear();
    }

    /** Carries all that has happened since the last pass. */
    public void carry() {
        if (isIdle()) {
            return;
        }
        longestReach = 0;
        for (Perceiver body : bodies) {
            longestReach =
                    body.isListening() ? Math.max(longestReach, body.sensorSet().reach()) : longestReach;
        }
        for (int left = events.size(); left > 0; left--) {
            carryEvent(events.remove());
        }
        performances.removeIf(this::carryAct);
    }

    private void carryEvent(Occurrence event) {
        WorldEntity source = event.source();
        if (source == null && !event.place().isGiven()) {
            List.copyOf(bodies).forEach(body -> tell(body, event, -1, Double.NaN));
            return;
        }
        Perceiver itself = source == null ? null : bodyOf.apply(source);
        if (itself != null) {
            int senses = itself.sensorSet().sensesOf(itself.sensorSet().all());
            if ((event.type().senseMask() & senses) != 0) {
                tell(itself, event, senses, 0);
            }
        }
        tellBystanders(event);
    }

    /** Returns whether the performance needs no more attention. */
    private boolean carryAct(Performance performance) {
        List<Perceiver> audience = performance.audience;
        if (audience == null) {
            audience = tellBystanders(performance.act);
            performance.audience = audience;
        } else {
            audience.removeIf(body -> body.entity().isRemoved() || noticing.senses(body, performance.act) == 0);
        }
        MessagePercept message = performance.message;
        if (message != null && performance.completed) {
            audience.forEach(body -> body.receive(message));
        }
        return message == null || performance.ended;
    }

    private List<Perceiver> tellBystanders(Occurrence occurrence) {
        List<Perceiver> audience = new ArrayList<>();
        for (Perceiver body : candidates(occurrence)) {
            if (body.isListening() && body.entity() != occurrence.source()) {
                int senses = noticing.senses(body, occurrence);
                if (senses != 0) {
                    // A subscription must not learn a distance that the body cannot perceive.
                    tell(body, occurrence, senses, (senses & sensesOfPlace) == 0 ? Double.NaN : noticing.metres());
                    audience.add(body);
                }
            }
        }
        return audience;
    }

    private List<Perceiver> candidates(Occurrence occurrence) {
        if (Double.isInfinite(longestReach)) {
            return List.copyOf(bodies);
        }
        near.resize(0);
        WorldEntity source = occurrence.source();
        double radii = world.largestRadius() + (source == null ? 0 : source.radius());
        world.within(occurrence.place(), longestReach + radii, near);
        List<Perceiver> found = new ArrayList<>();
        for (int i = 0; i < near.size(); i++) {
            Perceiver body = bodyOf.apply(world.at(near.get(i)));
            if (body != null) {
                found.add(body);
            }
        }
        return found;
    }

    private void tell(Perceiver body, Occurrence occurrence, int senses, double metres) {
        SensoryProcessor processor = body.processor();
        if (processor != null) {
            processor.perceive(occurrence.revealedBy(senses, world.units().space()), occurrence.source(), metres);
        }
    }

    /** Lets each body that had a removed entity in view find out whether it perceived the end. */
    public void carryEnds() {
        for (int i = 0; i < bodies.size(); i++) {
            Perceiver body = bodies.get(i);
            SensoryProcessor processor = body.processor();
            if (processor != null) {
                processor.noticeEnds(removed -> noticing.seesEnd(body, removed));
            }
        }
    }
}
