package org.ciga.physical.internal.governing;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.governing.UnheardListener;
import org.ciga.physical.governing.WhenLost;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.answering.Queries;
import org.ciga.physical.internal.counting.Tally;
import org.ciga.physical.internal.observing.Observation;
import org.ciga.physical.internal.observing.Watched;
import org.ciga.physical.internal.scheduling.Deferred;
import org.ciga.physical.internal.scheduling.FrameBudget;
import org.ciga.physical.internal.scheduling.Inbox;
import org.ciga.physical.internal.sensing.Explainer;
import org.ciga.physical.internal.sensing.Inferences;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.world.Bridges;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.journal.Journal;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** Keeps bodies and their minds in step with what the game does to its world. Confined to the game thread. */
public final class Governor implements Watched {
    static final Reason CLOSED = new Reason("game-closed", "the game has closed");
    static final Reason REMOVED = new Reason("body-removed", "the game removed the body");
    static final Reason NEW_WORLD = new Reason("new-world", "the game started a new world");

    /** The parts of a game that have been checked against its ontology, and its listeners. */
    public record Setup(
            World world,
            Timeline timeline,
            Bridges bridges,
            Inferences inferences,
            Repertoire repertoire,
            Queries queries,
            Map<Concept, Spawners.Spec> spawners,
            @Nullable LongConsumer reset,
            Clock clock,
            WhenLost whenLost,
            @Nullable Duration frameBudget,
            List<Consumer<Embodiment>> onEmbodied,
            List<BiConsumer<Embodiment, Reason>> onReleased,
            List<UnheardListener> onUnheard,
            Lifetimes lifetimes,
            Duration queryBudget,
            Observation.Setup observing) {}

    final World world;
    final Timeline timeline;
    final WhenLost whenLost;
    final Directory directory = new Directory();
    final Inbox inbox = new Inbox();
    final Tally tally = new Tally();
    final Deferred deferred;
    final Turns turns;
    final Spawners spawners;
    final Resets resets;
    final Bodies bodies;
    final Holdings holdings;
    final Explainer explainer;
    final Observers observers;
    public final Observation observation;
    final Inquiries inquiries;

    /** The names of the actions and queries that the game has no code for. Safe for any thread. */
    public final Set<String> unimplemented;

    private final Bridges bridges;
    private final Lifetimes lifetimes;
    private final Medium medium;
    private final FrameBudget budget;
    private final Dispatch dispatch;
    private final BooleanSupplier isPaused;

    public Governor(Setup setup, Deferred deferred) {
        this.deferred = deferred;
        world = setup.world;
        timeline = setup.timeline;
        isPaused = timeline::isPaused;
        bridges = setup.bridges;
        lifetimes = setup.lifetimes;
        whenLost = setup.whenLost;
        bodies = new Bodies(this, setup.repertoire, setup.onUnheard);
        explainer = new Explainer(world);
        observation = new Observation(this, world, timeline, tally, setup.observing);
        observers = new Observers(this, observation);
        medium = bodies.medium;
        holdings = new Holdings(this, setup);
        inquiries = new Inquiries(this, setup.queries, setup.queryBudget);
        turns = new Turns(setup.clock, this);
        spawners = new Spawners(this, setup.spawners);
        resets = new Resets(this, setup.reset);
        budget = new FrameBudget(setup.frameBudget);
        dispatch = new Dispatch(this, budget);
        unimplemented = world.schema().concepts().stream()
                .filter(type -> type.kind() == Concept.Kind.ACTION || type.kind() == Concept.Kind.QUERY)
                .filter(type -> !setup.repertoire.has(type) && !setup.queries.has(type))
                .map(Concept::name)
                .collect(Collectors.toUnmodifiableSet());
    }

    Schema schema() {
        return world.schema();
    }

    public WorldEntity add(Object handle, @Nullable String id, @Nullable String className, boolean offered) {
        return deferred.during(() -> {
            WorldEntity entity = world.add(handle, id, bridges.bindingOf(handle, className));
            if (entity.type().isEmbodiment()) {
                WorldBody body = bodies.add(entity);
                if (offered) {
                    body.offer();
                }
            }
            bodies.tellAllIfWorld(entity);
            lifetimes.added(entity);
            return entity;
        });
    }

    /** Returns whether the handle was that of an entity. */
    public boolean remove(Object handle) {
        return deferred.during(() -> {
            WorldEntity entity = world.find(handle);
            if (entity != null) {
                lifetimes.removing(entity);
            }
            WorldBody body = entity == null || entity.isRemoved() ? null : bodies.retire(entity);
            if (body != null) {
                deferred.run(() -> {
                    body.realizer.abortAll(null, REMOVED);
                    holdings.withdraw(body, REMOVED);
                });
            }
            return entity != null;
        });
    }

    public Embodiment embodiment(WorldEntity entity) {
        return bodies.of(entity);
    }

    public void newWorld(Runnable populate) {
        bodies.abortAll(NEW_WORLD);
        bodies.holdings().stream()
                .filter(holding -> holding.despawn != null)
                .forEach(holding -> holdings.end(holding, NEW_WORLD));
        List<Holding> kept = bodies.holdings();
        dispatch.emptyViews(kept);
        directory.startWorld();
        observation.newWorld();
        kept.forEach(holding -> holdings.unbind(holding, NEW_WORLD));
        world.entities().forEach(lifetimes::removing);
        world.entities().forEach(bodies::retire);
        // The game's listeners may have given the old bodies new instructions; from now on those are rejected.
        bodies.abortAll(NEW_WORLD);
        medium.clear();
        try {
            populate.run();
            world.census().repopulate();
        } finally {
            // After the offers that populating has asked for, so that a body which came back is never off offer.
            deferred.run(() -> holdings.rejoin(kept));
        }
    }

    public void setPaused(boolean paused) {
        if (paused) {
            observers.forgetSteps();
        }
        if (timeline.isPaused() != paused) {
            timeline.setPaused(paused);
            directory.broadcast(new ToMind.Time(timeline.now()));
        }
    }

    /** Starts a tick, and takes what minds have sent. */
    public void serveLinks() {
        budget.startTick(tally.start());
        takeCensus();
        inquiries.startUpdate();
        inbox.drain(deferred);
        tally.lap(Counter.SERVE_NANOS);
    }

    /** The listeners that hear of a body's end may take more things away. */
    private void takeCensus() {
        do {
            world.census().refresh();
        } while (deferred.flush());
    }

    /** In lock-step, waits for the minds. Returns false if this update is to do nothing more. */
    public boolean awaitTurns() {
        return awaitTurns(any -> true, isPaused);
    }

    /** In lock-step, waits for the minds of some bodies. Returns false if it gave up, or the game has closed. */
    public boolean awaitTurns(Predicate<String> bodyIds, BooleanSupplier giveUp) {
        if (directory.isClosed() || !turns.isLockStep()) {
            return !directory.isClosed();
        }
        boolean goesOn = turns.await(bodyIds, giveUp);
        tally.lap(Counter.WAIT_NANOS);
        return goesOn;
    }

    /** Runs every body's actions for a tick of this length, or while the game is paused only aborts them. */
    public void act(boolean running, double seconds) {
        tally.add(Counter.TICKS, 1);
        bodies.act(running, seconds);
        tally.lap(Counter.ACT_NANOS);
    }

    /** Finds where everything is, and lets bodies perceive what has happened. */
    public void perceiveEvents() {
        takeCensus();
        List<WorldEntity> ended = world.startPass();
        if (holdings.count() > 0 || !medium.isIdle() || observation.isOn()) {
            world.locator().sweep(budget.nanosToLocate(tally.lastLap(), dispatch.deferredTicks() > 0));
        }
        tally.lap(Counter.LOCATE_NANOS);
        medium.carry();
        if (!ended.isEmpty()) {
            medium.carryEnds(ended);
        }
        tally.lap(Counter.EVENT_NANOS);
    }

    /** Brings the views of a link that has been resumed up to date, and then tells it so. */
    void catchUp(Session session) {
        if (turns.waitsFor(session)) {
            // The world has stood still for it, and will until it has been told.
            session.sendIfCaughtUp();
            return;
        }
        List<Holding> claims;
        synchronized (directory) {
            claims = session.claims();
        }
        for (Holding holding : claims) {
            holding.processor.hurry();
            if (holding.body != null) {
                holding.body.wake();
            }
        }
    }

    public void senseAndSend() {
        dispatch.senseAndSend();
    }

    /** Ends an update, whether or not game time has passed in it. */
    public void endUpdate(boolean ticked) {
        if (ticked) {
            observers.ticked();
        }
        observation.publish(false);
    }

    @Override
    public long worldNumber() {
        return directory.world();
    }

    @Override
    public List<? extends Watched.Body> livingBodies() {
        return bodies.living();
    }

    @Override
    public void writeMinds(Journal keyframe) {
        for (WorldBody body : bodies.living()) {
            body.realizer.describePending(keyframe);
            if (body.holding != null) {
                body.holding.processor.reportScan(keyframe, bodies.isSteady(body));
            }
        }
        directory.sessions().forEach(session -> session.copies.writeKeyframe(session.feed, keyframe, timeline));
    }

    @Override
    public Counters counters() {
        tally.set(Counter.WAITING_REQUESTS, inbox.size());
        tally.set(
                Counter.UNSENT_FRAMES,
                directory.sessions().stream()
                        .mapToInt(session -> session.link.unsentFrames())
                        .sum());
        tally.set(Counter.DEFERRED_TICKS, dispatch.deferredTicks());
        return tally.read();
    }

    public void emit(Occurrence event) {
        medium.emit(event);
    }

    /** Lets no more links in, and ends a wait for lock-step turns. Any thread may call it. */
    public void beginClosing() {
        directory.close();
        inbox.wake();
    }

    public void close() {
        bodies.abortAll(CLOSED);
        bodies.holdings().forEach(holding -> holdings.end(holding, CLOSED));
        directory.offered().forEach(id -> holdings.withdraw(id, CLOSED));
        observation.close();
        directory.sessions().forEach(session -> session.link.close());
    }
}
