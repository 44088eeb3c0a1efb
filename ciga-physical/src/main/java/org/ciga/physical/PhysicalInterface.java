package org.ciga.physical;

import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.physical.counting.Counters;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.internal.counting.TickRecorder;
import org.ciga.physical.internal.governing.Governor;
import org.ciga.physical.internal.governing.Greeter;
import org.ciga.physical.internal.limiting.Quotas;
import org.ciga.physical.internal.scheduling.Deferred;
import org.ciga.physical.internal.world.EventBridges;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.RawVector;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Fault;
import org.ciga.physical.world.Space;
import org.ciga.protocol.GameTime;
import org.ciga.transport.Endpoint;
import org.ciga.transport.internal.link.LocalEndpoint;
import org.ciga.transport.internal.tcp.Door;
import org.ciga.transport.internal.tcp.TcpServer;
import org.jspecify.annotations.Nullable;

/**
 * The game's side of CIGA. Build one, {@link #add} the game's things as they spawn, and call {@link #update} once a
 * frame.
 *
 * <p><b>Threads.</b> Call it from one thread, the game's; only {@link #endpoint}, {@link #address}, {@link #time},
 * {@link #beginClosing} and {@link #close} are for any thread. All the code that the game gives it runs on that thread, inside one of these
 * calls, and so needs no locks. That code may call any method but {@code update} and {@code awaitTurns}. An exception
 * in it is reported as a {@link Fault}, and the frame goes on.
 * Outside lock-step, {@code update} never waits for the network or a mind.
 *
 * <p><b>Handles.</b> An entity's handle is any object, compared by identity; or a number, a string or a UUID, compared
 * by value. An int is boxed once, when it is added. An {@link Entity} may stand in for its handle.
 */
public final class PhysicalInterface implements AutoCloseable {
    final World world;
    private final Timeline timeline;
    private final EventBridges events;
    private final Extensions extensions;
    final Deferred deferred = new Deferred();
    final Governor governor;
    private final TickRecorder recorder;
    private final Endpoint endpoint;
    private final @Nullable TcpServer server;

    private boolean closed;

    PhysicalInterface(
            Governor.Setup setup, EventBridges events, Extensions extensions, Access access, LinkLimits limits) {
        Quotas quotas = limits.quotas();
        Door door = access.door(limits);
        this.events = events;
        this.extensions = extensions;
        world = setup.world();
        timeline = setup.timeline();
        governor = new Governor(setup, deferred);
        recorder = new TickRecorder(governor::counters);
        endpoint = new LocalEndpoint(new Greeter(governor, quotas, null));
        server = door == null ? null : new TcpServer(door, new Greeter(governor, quotas, access.acceptedTokens()));
    }

    /** Starts describing a game in the terms of this schema. */
    public static PhysicalBuilder builder(Schema schema) {
        return new PhysicalBuilder(schema);
    }

    /**
     * Runs one tick of this many seconds: takes instructions, runs actions, senses, and sends percepts. In lock-step it
     * first waits for the minds.
     *
     * @return whether game time advanced; it does not while paused, once closed, or if a wait is interrupted
     */
    public boolean update(double seconds) {
        if (!(seconds >= 0) || Double.isInfinite(seconds)) {
            throw new IllegalArgumentException("a tick must last zero or more seconds, not " + seconds);
        }
        requireOutsideCallbacks("update");
        deferred.enter();
        try {
            recorder.begin();
            boolean ticked = !closed && tick(seconds);
            governor.endUpdate(ticked);
            return ticked;
        } finally {
            recorder.end();
            deferred.exit();
        }
    }

    /**
     * Takes what minds have sent, and in lock-step waits as {@link #update} does, but only for the bodies whose ids
     * pass the test, and runs no tick. Afterwards their minds are done with the last tick, as a test needs them to be.
     *
     * @return false if the game is closed, or an interrupt ended the wait
     */
    public boolean awaitTurns(Predicate<String> bodies) {
        requireOutsideCallbacks("awaitTurns");
        return deferred.during(() -> {
            if (!closed) {
                governor.serveLinks();
            }
            return governor.awaitTurns(bodies, () -> false);
        });
    }

    private void requireOutsideCallbacks(String method) {
        if (deferred.isBusy()) {
            throw new IllegalStateException(method + "() was called from an action, a sensor or a listener");
        }
    }

    private boolean tick(double seconds) {
        governor.serveLinks();
        if (!governor.awaitTurns()) {
            return false;
        }
        boolean running = !timeline.isPaused();
        if (running) {
            timeline.advance(seconds);
        }
        governor.act(running, seconds);
        if (running) {
            extensions.tick(seconds);
        }
        governor.perceiveEvents();
        governor.senseAndSend();
        return running;
    }

    /** Adds one of the game's things, with a generated id. A body is offered to minds at once. */
    public Entity add(Object handle) {
        return prepare(handle).add();
    }

    /** Adds one of the game's things, with an id of the game's choice. A body is offered to minds at once. */
    public Entity add(Object handle, String id) {
        return prepare(handle).id(id).add();
    }

    /** Starts adding a thing whose ontology class must be given, or a body that minds are not to be offered. */
    public Arrival prepare(Object handle) {
        return new Arrival(governor, handle);
    }

    /**
     * Removes a thing. Those who perceive that are told it was destroyed. A body's actions are aborted and its mind is
     * told. The handle is not read again, so a pool may reuse it, and adding it again makes a new entity.
     *
     * @return whether it was there
     */
    public boolean remove(Object handle) {
        return governor.remove(handle);
    }

    /**
     * Says that a thing has changed, so that it is read again. Only a thing whose bridge {@linkplain
     * org.ciga.physical.bridging.EntityBridge#announcesChanges announces changes} needs this. Under a frame budget, it
     * has any other thing that has jumped noticed at once. Passing its {@link Entity} saves a look-up, and a thing that
     * is not there is ignored.
     */
    public void changed(Object handle) {
        WorldEntity entity = world.find(handle);
        if (entity != null) {
            world.changed(entity);
        }
    }

    /** The entity of a handle. */
    public Optional<Entity> entity(Object handle) {
        return Optional.ofNullable(world.find(handle));
    }

    /** The entity that minds know by this id. */
    public Optional<Entity> entityWithId(String id) {
        return Optional.ofNullable(world.withId(id));
    }

    /**
     * The game's controls for a body.
     *
     * @throws IllegalArgumentException if the handle is not that of an entity whose class is an {@code Embodiment}
     */
    public Embodiment embodiment(Object handle) {
        return governor.embodiment(world.require(handle));
    }

    /** Gives observers back the view that they had before a body's {@link Embodiment#spotlight}, if one is on. */
    public void endSpotlight() {
        governor.observation.setSpotlight(null);
    }

    /** Reports one of the game's raw events. Its bridge reads it now, and bodies perceive it in the next tick. */
    public void emit(Object rawEvent) {
        events.translate(rawEvent, governor::emit);
    }

    /**
     * Reports an event that needs no bridge, because it has no attributes but its source's position.
     *
     * @throws IllegalArgumentException if there is no such event class or entity, or the class requires an attribute
     */
    public void emit(String eventClass, Object source) {
        Term event = world.schema().concept(eventClass, Concept.Kind.EVENT).term(Map.of());
        governor.emit(new Occurrence(event, world.require(source), new RawVector()));
    }

    /**
     * Starts a new world, as for another level, a loaded save or a new episode. Actions are aborted, every entity is
     * removed, and minds are told and lose their views and memories. Then {@code populate} adds the new world's things,
     * and all that a {@link Population} holds after that is added too.
     * A body that it adds under its old id and class keeps its mind and subscriptions; other bodies are released.
     * The game hears of a kept body as released and then embodied. Called from an action or a listener, all this happens
     * after that has returned.
     */
    public void newWorld(Runnable populate) {
        boolean nested = deferred.isBusy();
        deferred.run(() -> governor.newWorld(
                nested ? () -> world.faults().contain("populating a new world", populate) : populate));
    }

    /**
     * Stops game time, and tells minds. Go on calling {@link #update}, so that minds can come and go, and in real time
     * abort. In lock-step no turn passes.
     */
    public void pause() {
        governor.setPaused(true);
    }

    /** Lets game time go on, and tells minds. */
    public void resume() {
        governor.setPaused(false);
    }

    /** The game's clock. */
    public GameTime time() {
        return timeline.now();
    }

    /** What all ticks so far have cost. Counting is always on; only this call allocates. */
    public Counters counters() {
        return governor.counters();
    }

    /** The schema that the game was built with. */
    public Schema schema() {
        return world.schema();
    }

    /** The game's axes and unit of length. */
    public Space space() {
        return world.units().space();
    }

    /** Where minds in this process connect, with no socket and no token. */
    public Endpoint endpoint() {
        return endpoint;
    }

    /**
     * The address that it listens on, with the real port where 0 was asked for.
     *
     * @throws IllegalStateException if the builder was not told to listen
     */
    public InetSocketAddress address() {
        if (server == null) {
            throw new IllegalStateException("the game does not listen; call listen(port) on its builder");
        }
        return server.address();
    }

    /**
     * Ends a lock-step wait, lets no more links in and no more ticks pass, and runs none of the game's code. So another
     * thread can stop a game that waits, and leave {@link #close} to the game thread.
     */
    public void beginClosing() {
        governor.beginClosing();
    }

    /**
     * Aborts every action, releases every body and closes every link, giving links up to two seconds to take their last
     * messages. From another thread it ends a lock-step wait, waits for the tick to finish, and runs {@code onAborted}
     * on that other thread.
     */
    @Override
    public void close() {
        governor.beginClosing();
        deferred.run(() -> {
            if (!closed) {
                closed = true;
                governor.close();
                if (server != null) {
                    server.close();
                }
            }
        });
    }
}
