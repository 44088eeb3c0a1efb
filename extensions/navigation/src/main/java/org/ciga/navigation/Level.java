package org.ciga.navigation;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/** The running game as navigation knows it: the entities that stand for the map's nodes. */
final class Level {
    private final Map<Waypoint, Entity> entities = new LinkedHashMap<>();
    private @Nullable PhysicalInterface game;

    /** The raw event behind {@code NodeReached}. */
    record Arrival(Entity body, Entity node, boolean isEnd) {}

    void join(PhysicalInterface ciga) {
        if (game != null) {
            throw new IllegalStateException("a Navigation serves one game, and this one has another");
        }
        game = ciga;
    }

    /** Makes these the nodes that the game has. Those that it has already stay as they are. */
    void show(List<Waypoint> nodes) {
        PhysicalInterface ciga = game;
        if (ciga == null) {
            throw new IllegalStateException("this Navigation is in no game yet; install it in the builder, and build");
        }
        requireFreeIds(ciga, nodes);
        Set<Waypoint> wanted = new HashSet<>(nodes);
        entities.forEach((node, entity) -> {
            if (!wanted.contains(node)) {
                ciga.remove(entity);
            }
        });
        entities.values().removeIf(Entity::isRemoved);
        nodes.forEach(node -> entities.computeIfAbsent(node, absent -> ciga.add(absent, absent.id())));
    }

    private static void requireFreeIds(PhysicalInterface ciga, List<Waypoint> nodes) {
        Set<String> ids = new HashSet<>();
        for (Waypoint node : nodes) {
            boolean isTaken = ciga.entityWithId(node.id())
                    .filter(entity -> !(entity.handle() instanceof Waypoint))
                    .isPresent();
            if (isTaken || !ids.add(node.id())) {
                throw new IllegalArgumentException("the id of the node '" + node.id() + "' is already in use");
            }
        }
    }

    boolean has(Waypoint node) {
        return entityOf(node) != null;
    }

    /** Null for a node that the map gained after the game took it, or that the game has removed. */
    @Nullable
    Entity entityOf(Waypoint node) {
        Entity entity = entities.get(node);
        return entity == null || entity.isRemoved() ? null : entity;
    }

    void reportArrival(Entity body, Waypoint node, boolean isEnd) {
        Entity reached = entityOf(node);
        if (game != null && reached != null && !body.isRemoved()) {
            game.emit(new Arrival(body, reached, isEnd));
        }
    }

    long tick() {
        return game == null ? 0 : game.time().tick();
    }
}
