package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.internal.acting.BehaviorRealizer;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.sensing.Inferences;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.sensing.Sensing;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.world.Binding;
import org.ciga.physical.internal.world.Bridges;
import org.ciga.physical.internal.world.Occurrence;
import org.ciga.physical.internal.world.Timeline;
import org.ciga.physical.internal.world.World;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** Gives each body to one mind at a time, and keeps the bodies in step with the world. Confined to the game thread. */
public final class Governor {
    static final Reason CLOSED = new Reason("game-closed", "the game has closed");
    private static final Reason REMOVED = new Reason("body-removed", "the game removed the body");
    private static final Reason NEW_WORLD = new Reason("new-world", "the game started a new world");

    /** The parts of a game that have been checked against its ontology, and its listeners. */
    public record Setup(
            World world,
            Timeline timeline,
            Bridges bridges,
            Inferences inferences,
            Repertoire repertoire,
            Map<Concept, Spawners.Spec> spawners,
            Clock clock,
            Consumer<Embodiment> onEmbodied,
            BiConsumer<Embodiment, Reason> onReleased) {}

    final World world;
    final Timeline timeline;
    final Directory directory = new Directory();
    final Inbox inbox = new Inbox();
    final Deferred deferred;
    final Turns turns;
    final Spawners spawners;
    private final Setup setup;
    private final Sensing sensing;
    private final Medium medium;
    private final Dispatch dispatch;

    /** In the order in which they were added, which is the order in which they act. */
    private final List<Avatar> avatars = new ArrayList<>();

    private final Map<WorldEntity, Avatar> byEntity = new HashMap<>();
    private final Map<Binding, SensorSet> stockSensors = new HashMap<>();
    private boolean anyRetired;
    private int minds;

    public Governor(Setup setup, Deferred deferred) {
        this.setup = setup;
        this.deferred = deferred;
        world = setup.world;
        timeline = setup.timeline;
        sensing = new Sensing(world, timeline, setup.inferences);
        medium = new Medium(world, avatars, byEntity::get);
        turns = new Turns(setup.clock, this);
        spawners = new Spawners(this, setup.spawners);
        dispatch = new Dispatch(this);
    }

    Schema schema() {
        return world.schema();
    }

    public WorldEntity add(Object handle, @Nullable String id, @Nullable String className, boolean offered) {
        Binding binding = setup.bridges.bindingOf(handle, className);
        WorldEntity entity = world.add(handle, id, binding);
        if (entity.type().isEmbodiment()) {
            SensorSet sensors = stockSensors.computeIfAbsent(binding, key -> new SensorSet(schema(), key.sensors()));
            Avatar avatar = new Avatar(this, entity, sensors, new BehaviorRealizer(setup.repertoire, medium, entity));
            avatars.add(avatar);
            byEntity.put(entity, avatar);
            if (offered) {
                avatar.offer();
            }
        }
        return entity;
    }

    public void remove(WorldEntity entity) {
        Avatar avatar = retire(entity);
        if (avatar != null) {
            deferred.run(() -> {
                avatar.realizer.abortAll(null, REMOVED);
                unlist(entity.id(), REMOVED);
                if (avatar.holding != null) {
                    end(avatar.holding, REMOVED);
                }
            });
        }
    }

    private @Nullable Avatar retire(WorldEntity entity) {
        world.remove(entity);
        Avatar avatar = byEntity.remove(entity);
        anyRetired |= avatar != null;
        return avatar;
    }

    public Embodiment embodiment(WorldEntity entity) {
        return avatarOf(entity);
    }

    Avatar avatarOf(WorldEntity entity) {
        Avatar avatar = byEntity.get(entity);
        if (avatar == null) {
            throw new IllegalArgumentException(entity + " is no Embodiment");
        }
        return avatar;
    }

    private @Nullable Avatar avatarWithId(String id) {
        return byEntity.get(world.withId(id));
    }

    boolean hasMind(String id) {
        Avatar avatar = avatarWithId(id);
        return avatar != null && avatar.hasMind();
    }

    int mindCount() {
        return minds;
    }

    void list(Avatar avatar) {
        WorldEntity entity = avatar.entity();
        if (avatar.offered && !entity.isRemoved()) {
            if (directory.offeredAs(entity.id()) != entity.type()) {
                unlist(entity.id(), NEW_WORLD);
            }
            directory.offer(entity.id(), entity.type());
        }
    }

    void unlist(String id, Reason reason) {
        Holding claim = directory.withdraw(id);
        if (claim != null) {
            end(claim, reason);
        }
    }

    /** Called on any thread, with the directory's monitor. */
    Holding newHolding(Session session, String id, @Nullable Consumer<Object> despawn) {
        Holding holding = new Holding(session, id, sensing, despawn);
        session.claimed.put(id, holding);
        return holding;
    }

    /** Lets a holding that has claimed a body sense and act through it. */
    void attach(Holding holding) {
        if (holding.ended) {
            return;
        }
        Avatar avatar = avatarWithId(holding.id);
        if (avatar == null) {
            end(holding, REMOVED);
            return;
        }
        holding.session.attached.add(holding);
        turns.open(holding, -1);
        bind(holding, avatar);
    }

    private void bind(Holding holding, Avatar avatar) {
        holding.avatar = avatar;
        avatar.holding = holding;
        holding.processor.attach(avatar);
        minds++;
        world.faults().contain("the listener for embodied bodies", () -> setup.onEmbodied.accept(avatar));
    }

    private void unbind(Holding holding, Reason reason) {
        Avatar avatar = holding.avatar;
        if (avatar == null) {
            return;
        }
        avatar.realizer.abortAll(holding, reason);
        holding.processor.detach();
        holding.avatar = null;
        avatar.holding = null;
        minds--;
        world.faults().contain("the listener for released bodies", () -> setup.onReleased.accept(avatar, reason));
        Consumer<Object> despawn = holding.despawn;
        WorldEntity entity = avatar.entity();
        if (despawn != null && !entity.isRemoved()) {
            world.faults()
                    .contain("the removal of a spawned " + entity.type().name(), () -> despawn.accept(entity.handle()));
            if (!entity.isRemoved()) {
                remove(entity);
            }
        }
    }

    /** Ends a holding, whatever state it is in, and tells its mind. */
    void end(Holding holding, Reason reason) {
        if (holding.ended) {
            return;
        }
        holding.ended = true;
        holding.session.attached.remove(holding);
        turns.end(holding, -1);
        unbind(holding, reason);
        // Under the monitor, so that the link cannot claim the body again before it has been told.
        synchronized (directory) {
            holding.session.claimed.remove(holding.id, holding);
            directory.free(holding);
            holding.sendLastWords(reason, timeline);
        }
    }

    public void newWorld(Runnable populate) {
        List.copyOf(avatars).forEach(avatar -> avatar.realizer.abortAll(null, NEW_WORLD));
        List<Holding> holdings = avatars.stream()
                .map(avatar -> avatar.holding)
                .filter(Objects::nonNull)
                .toList();
        holdings.stream().map(holding -> holding.session).distinct().forEach(dispatch::emptyViews);
        directory.startWorld();
        holdings.forEach(holding -> unbind(holding, NEW_WORLD));
        world.entities().forEach(this::retire);
        medium.clear();
        try {
            populate.run();
        } finally {
            // After the offers that populating has asked for, so that a body which came back is never off offer.
            deferred.run(() -> rejoin(holdings));
        }
    }

    private void rejoin(List<Holding> holdings) {
        for (String id : directory.offered()) {
            Avatar avatar = avatarWithId(id);
            if (avatar == null || !avatar.offered) {
                unlist(id, NEW_WORLD);
            }
        }
        for (Holding holding : holdings) {
            Avatar avatar = avatarWithId(holding.id);
            if (avatar == null || !avatar.offered || holding.despawn != null) {
                end(holding, NEW_WORLD);
            } else if (!holding.ended) {
                bind(holding, avatar);
            }
        }
    }

    public void setPaused(boolean paused) {
        if (timeline.isPaused() != paused) {
            timeline.setPaused(paused);
            directory.broadcast(new ToMind.Time(timeline.now()));
        }
    }

    /** Takes what minds have sent. */
    public void serveLinks() {
        inbox.drain(deferred);
    }

    /** In lock-step, waits for the minds. Returns false if this update is to do nothing more. */
    public boolean awaitTurns() {
        return !directory.isClosed() && (!turns.isLockStep() || turns.await());
    }

    /** Runs every body's actions for a tick of this length, or while the game is paused only aborts them. */
    public void act(boolean running, double seconds) {
        if (anyRetired) {
            anyRetired = false;
            avatars.removeIf(avatar -> avatar.entity().isRemoved());
        }
        for (int i = 0; i < avatars.size(); i++) {
            BehaviorRealizer realizer = avatars.get(i).realizer;
            if (realizer.isIdle()) {
                continue;
            }
            if (running) {
                realizer.step(seconds);
            } else {
                realizer.applyAborts();
            }
            deferred.flush();
        }
    }

    /** Finds where everything is, and lets bodies perceive what has happened. */
    public void perceiveEvents() {
        boolean watchedEnded = world.startPass();
        if (minds > 0 || !medium.isIdle()) {
            world.locate();
        }
        medium.carry();
        if (watchedEnded) {
            medium.carryEnds();
        }
    }

    public void senseAndSend() {
        dispatch.senseAndSend();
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
        List.copyOf(avatars).forEach(avatar -> avatar.realizer.abortAll(null, CLOSED));
        avatars.stream()
                .map(avatar -> avatar.holding)
                .filter(Objects::nonNull)
                .toList()
                .forEach(holding -> end(holding, CLOSED));
        directory.offered().forEach(id -> unlist(id, CLOSED));
        directory.sessions().forEach(session -> session.link.close());
    }
}
