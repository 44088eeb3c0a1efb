package org.ciga.physical.internal.governing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ciga.physical.internal.acting.BehaviorRealizer;
import org.ciga.physical.internal.acting.Repertoire;
import org.ciga.physical.internal.sensing.Medium;
import org.ciga.physical.internal.sensing.SensorSet;
import org.ciga.physical.internal.world.Binding;
import org.ciga.physical.internal.world.WorldEntity;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;

/** The bodies in the world, with minds or without. Confined to the game thread. */
final class Bodies {
    private final Governor governor;
    private final Repertoire repertoire;

    /** In the order in which they were added, which is the order in which they act. */
    private final List<Avatar> avatars = new ArrayList<>();

    private final Map<WorldEntity, Avatar> byEntity = new HashMap<>();
    private final Map<Binding, SensorSet> stockSensors = new HashMap<>();
    private boolean anyRetired;

    final Medium medium;

    Bodies(Governor governor, Repertoire repertoire) {
        this.governor = governor;
        this.repertoire = repertoire;
        medium = new Medium(governor.world, avatars, byEntity::get);
    }

    Avatar add(WorldEntity entity) {
        SensorSet sensors = stockSensors.computeIfAbsent(
                entity.binding(), binding -> new SensorSet(governor.schema(), binding.sensors()));
        Avatar avatar = new Avatar(governor, entity, sensors, new BehaviorRealizer(repertoire, medium, entity));
        avatars.add(avatar);
        byEntity.put(entity, avatar);
        return avatar;
    }

    /** Takes an entity out of the world, and returns its body if it is one. */
    @Nullable
    Avatar retire(WorldEntity entity) {
        governor.world.remove(entity);
        Avatar avatar = byEntity.remove(entity);
        anyRetired |= avatar != null;
        return avatar;
    }

    Avatar of(WorldEntity entity) {
        Avatar avatar = byEntity.get(entity);
        if (avatar == null) {
            throw new IllegalArgumentException(entity + " is no Embodiment");
        }
        return avatar;
    }

    @Nullable
    Avatar withId(String id) {
        return byEntity.get(governor.world.withId(id));
    }

    boolean hasMind(String id) {
        Avatar avatar = withId(id);
        return avatar != null && avatar.hasMind();
    }

    /** The holdings that sense and act through these bodies, in the bodies' order. */
    List<Holding> holdings() {
        return avatars.stream()
                .map(avatar -> avatar.holding)
                .filter(Objects::nonNull)
                .toList();
    }

    void abortAll(Reason reason) {
        List.copyOf(avatars).forEach(avatar -> avatar.realizer.abortAll(null, reason));
    }

    /** Runs every body's actions for a tick of this length, or while the game is paused only aborts them. */
    void act(boolean running, double seconds) {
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
            governor.deferred.flush();
        }
    }
}
