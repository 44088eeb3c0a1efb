package org.ciga.navigation;

import java.util.List;
import java.util.function.Predicate;
import org.ciga.ontology.Vec3;

/**
 * Knows the ways through a level. {@code WaypointGraph} and {@code NavigationMesh} are two, and a game with a path
 * finder of its own needs to implement only {@link #plan}.
 *
 * <p>{@link Navigation} calls it on the game thread, inside {@code update}, in the game's coordinates. The same calls
 * must give the same answers, or lock-step runs will differ.
 */
@FunctionalInterface
public interface NavigationMap {

    /**
     * Finds a whole route. One that stops short of the goal counts as none.
     *
     * @param avoided legs on which this body has been stopped, for a route not to {@linkplain Leg#isRepeatedBy repeat}.
     *     A map that knows no other way may ignore them, and the move then fails as {@code blocked}.
     */
    Plan plan(Vec3 from, Stop goal, List<Leg> avoided);

    /** The places that minds perceive. */
    default List<Waypoint> nodes() {
        return List.of();
    }

    /**
     * Tells which nodes have a route from here, until the map changes. It is asked whenever a body that sees nodes
     * senses, so override it where there is a quicker test than planning.
     */
    default Predicate<Waypoint> reachableFrom(Vec3 from) {
        return node -> plan(from, Stop.at(node), List.of()) instanceof Plan.Route;
    }

    /** A number that changes whenever the map does. Bodies on their way then ask whether their legs are open. */
    default long version() {
        return 0;
    }

    /** Whether a leg that was planned before the map changed can still be taken. If not, the body plans again. */
    default boolean isOpen(Leg leg) {
        return true;
    }

    /** How far from its goal a route may end, in the game's units, as where a goal is moved onto the ground. */
    default double tolerance() {
        return 0;
    }
}
