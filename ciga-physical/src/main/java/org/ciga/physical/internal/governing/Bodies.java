package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.ciga.physical.governing.UnheardListener;
import org.ciga.physical.internal.acting.BehaviorRealizer;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.sensing.Audience;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.sensing.Perceiver;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.sensing.SteadyBodies;
import org.ciga.physical.internal.world.Binding;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/** The bodies in the world, with minds or without. Confined to the game thread. */
final class Bodies implements Audience {
    private final Governor governor;
    private final Repertoire repertoire;

    /** In the order in which they were added, which is that in which they act and sense. Removed ones linger. */
    private final List<WorldBody> inOrder = new ArrayList<>();

    private @Nullable WorldBody[] bySlot = new WorldBody[0];
    private final Map<Binding, SensorSet> stockSensors = new HashMap<>();

    /** How many bodies have each reach. */
    private final NavigableMap<Double, Integer> reaches = new TreeMap<>();

    private int retired;
    final Agenda agenda = new Agenda();
    final Medium medium;

    Bodies(Governor governor, Repertoire repertoire, List<UnheardListener> listeners) {
        this.governor = governor;
        this.repertoire = repertoire;
        medium = new Medium(
                governor.world,
                governor.timeline,
                this,
                listeners.isEmpty()
                        ? null
                        : (body, message, why) -> listeners.forEach(listener -> governor.world
                                .faults()
                                .contain(
                                        "a listener for unheard messages",
                                        () -> listener.unheard((WorldBody) body, message, why))));
    }

    WorldBody add(WorldEntity entity) {
        SensorSet sensors = stockSensors.computeIfAbsent(
                entity.binding(), binding -> new SensorSet(governor.schema(), binding.sensors()));
        WorldBody body = new WorldBody(governor, entity, sensors, repertoire);
        body.place = inOrder.size();
        inOrder.add(body);
        agenda.add(body.place);
        if (entity.slot() >= bySlot.length) {
            bySlot = Arrays.copyOf(bySlot, 16 + 2 * entity.slot());
        }
        bySlot[entity.slot()] = body;
        countReach(sensors, 1);
        return body;
    }

    /** Takes an entity out of the world, and returns its body if it is one. */
    @Nullable
    WorldBody retire(WorldEntity entity) {
        governor.world.remove(entity);
        tellAllIfWorld(entity);
        WorldBody body = at(entity.slot());
        if (body != null) {
            bySlot[entity.slot()] = null;
            countReach(body.sensorSet(), -1);
            retired++;
        }
        return body;
    }

    /** No sensor finds such an entity, so as one comes or goes, each view is worked out anew. */
    void tellAllIfWorld(WorldEntity entity) {
        if (entity.binding().isWorld) {
            holdings().forEach(holding -> holding.processor.planAnew());
        }
    }

    void countReach(SensorSet sensors, int change) {
        reaches.merge(sensors.reach(), change, (count, more) -> count + more == 0 ? null : count + more);
    }

    @Override
    public double longestReach() {
        return reaches.isEmpty() ? 0 : reaches.lastKey();
    }

    @Override
    public @Nullable WorldBody at(int slot) {
        return slot < bySlot.length ? bySlot[slot] : null;
    }

    @Override
    public List<Perceiver> all() {
        return List.copyOf(inOrder);
    }

    List<WorldBody> living() {
        return inOrder.stream().filter(body -> !body.entity().isRemoved()).toList();
    }

    /** Whether it scans in every tick, with no word of that while nothing changes. */
    boolean isSteady(WorldBody body) {
        return agenda.steadySeats[body.place] != SteadyBodies.NO_SEAT;
    }

    /** How many places the order has. */
    int places() {
        return inOrder.size();
    }

    WorldBody of(WorldEntity entity) {
        WorldBody body = at(entity.slot());
        if (body == null) {
            throw new IllegalArgumentException(entity + " is no Embodiment");
        }
        return body;
    }

    @Nullable
    WorldBody withId(String id) {
        WorldEntity entity = governor.world.withId(id);
        return entity == null ? null : at(entity.slot());
    }

    boolean hasMind(String id) {
        WorldBody body = withId(id);
        return body != null && body.hasMind();
    }

    /** The holdings that sense and act through these bodies, in the bodies' order. */
    List<Holding> holdings() {
        return inOrder.stream()
                .map(body -> body.holding)
                .filter(Objects::nonNull)
                .toList();
    }

    void abortAll(Reason reason) {
        List.copyOf(inOrder).forEach(body -> body.realizer.abortAll(null, reason));
    }

    /** Runs every body's actions for a tick of this length, or while the game is paused only aborts them. */
    void act(boolean running, double seconds) {
        // Closing gaps touches every body, so it waits until there are many.
        if (4 * retired > inOrder.size()) {
            // A removed body keeps its place until its mind has been told.
            governor.deferred.flush();
            closeGaps();
        }
        for (int place = agenda.acting.nextSetBit(0); place >= 0; place = agenda.acting.nextSetBit(place + 1)) {
            BehaviorRealizer realizer = inOrder.get(place).realizer;
            if (running) {
                realizer.step(seconds);
            } else {
                realizer.applyAborts();
            }
            governor.deferred.flush();
            if (realizer.isIdle()) {
                agenda.acting.clear(place);
                inOrder.get(place).finishesFor = null;
            }
        }
    }

    private void closeGaps() {
        int kept = 0;
        for (WorldBody body : inOrder) {
            if (body.entity().isRemoved()) {
                agenda.acting.clear(body.place);
            } else {
                agenda.move(body.place, kept);
                body.place = kept++;
            }
        }
        inOrder.removeIf(body -> body.entity().isRemoved());
        retired = 0;
    }
}
