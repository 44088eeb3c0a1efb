package org.ciga.navigation;

import static org.ciga.navigation.Terms.nav;

import java.util.Objects;
import org.ciga.physical.Extension;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.world.Entity;

/**
 * Implements the ontology {@code urn:ciga:navigation} for one game: install it in the builder, and give it
 * {@linkplain #useMap a map} once the game is built. Use it on the game thread only.
 */
public final class Navigation implements Extension {
    private final Locomotion locomotion;
    private final Planner planner = new Planner();
    private final Level level = new Level();

    /** Navigation whose bodies take each straight leg of a route by this locomotion. */
    public Navigation(Locomotion locomotion) {
        this.locomotion = Objects.requireNonNull(locomotion, "locomotion");
    }

    /** Sets how many routes moves may plan in one tick. Other bodies stand and wait their turn. The default is 16. */
    public Navigation plansPerTick(int plans) {
        if (plans < 1) {
            throw new IllegalArgumentException("the plans of a tick must be 1 or more, not " + plans);
        }
        planner.limit(plans);
        return this;
    }

    @Override
    public void describe(PhysicalBuilder game) {
        Directions directions = new Directions(planner, level);
        game.bridge(
                        Waypoint.class,
                        nav("NavNode"),
                        b -> b.position((node, out) -> out.set(
                                        node.position().x(),
                                        node.position().y(),
                                        node.position().z()))
                                .announcesChanges())
                .inferAttribute(nav("NavNode"), nav("reachable"), new Reachability(planner))
                .event(
                        Level.Arrival.class,
                        nav("NodeReached"),
                        e -> e.source(Level.Arrival::body)
                                .reference(nav("reachedNode"), Level.Arrival::node)
                                .flag(nav("endOfRoute"), Level.Arrival::isEnd))
                .action(nav("MoveToNode"), call -> move(call.actor(), Terms.toNode(call)))
                .action(nav("MoveToPoint"), call -> move(call.actor(), Terms.toPoint(call)))
                .query(nav("FindRouteToNode"), call -> directions.route(call.asker(), Terms.toNode(call)))
                .query(nav("FindRouteToPoint"), call -> directions.route(call.asker(), Terms.toPoint(call)))
                .query(nav("CurrentPosition"), call -> Directions.position(call.asker()));
    }

    @Override
    public void start(PhysicalInterface game) {
        level.join(game);
    }

    /**
     * Makes this the map, and its nodes entities. Call it again for another map, when this one has gained nodes, and
     * while populating a new world. Bodies on their way plan again on another map.
     *
     * @throws IllegalArgumentException if a node's id is in use
     * @throws IllegalStateException if it is in no game yet
     */
    public void useMap(NavigationMap map) {
        level.show(map.nodes());
        planner.use(map);
    }

    /** An action that follows a route, for a game's own action classes, such as one that goes to an object. */
    public Action move(Entity body, Stop goal) {
        return new Journey(body, goal, planner, locomotion, level);
    }
}
