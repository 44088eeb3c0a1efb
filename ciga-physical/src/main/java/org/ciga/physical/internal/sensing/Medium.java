package org.ciga.physical.internal.sensing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.ontology.Term;
import org.ciga.physical.internal.world.IntList;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.RawVector;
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
    private final Audience bodies;
    private final IntList near = new IntList();
    private final Deque<Occurrence> events = new ArrayDeque<>();
    private final List<Performance> performances = new ArrayList<>();
    private final int sensesOfPlace;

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

    public Medium(World world, Audience bodies) {
        this.world = world;
        this.bodies = bodies;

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
        world.locator().locateBodies();
        for (int left = events.size(); left > 0; left--) {
            carryEvent(events.remove());
        }
        performances.removeIf(this::carryAct);
    }

    private void carryEvent(Occurrence event) {
        WorldEntity source = event.source();
        if (source == null && !event.place().isGiven()) {
            bodies.all().forEach(body -> tell(body, event, -1, Double.NaN));
            return;
        }
        Perceiver itself = source == null || source.isRemoved() ? null : bodies.at(source.slot());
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
        for (Perceiver body : candidates(occurrence.place(), occurrence.radius())) {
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

    /** The bodies that may be near enough to notice something of this radius. */
    private List<Perceiver> candidates(RawVector place, double radius) {
        double reach = bodies.longestReach();
        if (Double.isInfinite(reach)) {
            return bodies.all();
        }
        near.resize(0);
        world.locator().near(place, reach + world.locator().largestRadius() + radius, near);
        List<Perceiver> found = new ArrayList<>();
        for (int i = 0; i < near.size(); i++) {
            Perceiver body = bodies.at(near.get(i));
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
    public void carryEnds(List<WorldEntity> removed) {
        world.locator().locateBodies();
        RawVector place = new RawVector();
        Set<WorldEntity> anywhere = new HashSet<>();
        for (WorldEntity entity : removed) {
            entity.place(place);
            if (place.isGiven() && Double.isFinite(bodies.longestReach())) {
                candidates(place, entity.radius()).forEach(body -> tellEnds(body, seen -> seen == entity));
            } else {
                anywhere.add(entity);
            }
        }
        if (!anywhere.isEmpty()) {
            bodies.all().forEach(body -> tellEnds(body, anywhere::contains));
        }
    }

    private void tellEnds(Perceiver body, Predicate<WorldEntity> justEnded) {
        SensoryProcessor processor = body.processor();
        if (processor != null) {
            processor.noticeEnds(entity -> justEnded.test(entity) && noticing.seesEnd(body, entity));
        }
    }
}
