package org.ciga.navigation;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/** Asks the game's map the way, within the budget of a tick, and believes only a route that reaches its goal. */
final class Planner {
    private @Nullable NavigationMap map;
    private int plansPerTick = 16;
    private long tick = -1;
    private int plansLeft;

    /** The queue is of bodies and not of moves, so that a mind which keeps changing its goal still gets its turn. */
    private final Set<Entity> waiting = new LinkedHashSet<>();

    private final Set<Entity> dueNow = new HashSet<>();

    NavigationMap map() {
        return map != null
                ? map
                : (from, goal, avoided) -> new Plan.NoRoute("no-map", "the game has no navigation map yet");
    }

    void use(NavigationMap next) {
        map = next;
    }

    void limit(int perTick) {
        plansPerTick = perTick;
    }

    /** Takes one of this tick's plans, or else a place in the queue for those of later ticks. */
    boolean mayPlan(Entity body, long now) {
        if (now != tick) {
            tick = now;
            dueNow.clear();
            waiting.stream().limit(plansPerTick).forEach(dueNow::add);
            dueNow.forEach(waiting::remove);
            plansLeft = plansPerTick - dueNow.size();
        }
        // With no map there is no game to count ticks by, and nothing to search.
        boolean may = map == null || dueNow.remove(body) || plansLeft-- > 0;
        if (!may) {
            waiting.add(body);
        }
        return may;
    }

    Plan plan(Vec3 from, Stop goal, List<Leg> avoided) {
        Plan plan = map().plan(from, goal, List.copyOf(avoided));
        boolean stopsShort = plan instanceof Plan.Route route
                && !(route.stops().get(route.stops().size() - 1).position().distanceTo(goal.position())
                        <= map().tolerance());
        return stopsShort ? Plan.NoRoute.unreachable() : plan;
    }
}
