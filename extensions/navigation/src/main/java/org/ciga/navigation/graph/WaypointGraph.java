package org.ciga.navigation.graph;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.ciga.navigation.Leg;
import org.ciga.navigation.NavigationMap;
import org.ciga.navigation.Plan;
import org.ciga.navigation.Stop;
import org.ciga.navigation.Waypoint;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A map of nodes and straight links, in the game's coordinates and in three dimensions. Routes are the shortest along
 * its links. A body joins it, and leaves it for a point, at the nearest place on a link or node to which the way is
 * clear.
 *
 * <p>Build it on any thread. Once the game has it, use and change it on the game thread only. Methods that take ids throw
 * {@link IllegalArgumentException} if there is no such node or link.
 */
public final class WaypointGraph implements NavigationMap {
    private final List<Node> nodes = new ArrayList<>();
    private final Map<String, Node> byId = new HashMap<>();
    private final @Nullable BiPredicate<Vec3, Vec3> isClear;
    private boolean cutsCorners;
    private double joinRange = Double.POSITIVE_INFINITY;
    private int searchLimit = 20_000;

    private long version;
    private Reach reach = new Reach();
    private @Nullable PlaceIndex index;

    /** A graph that is linked by hand, and takes the way onto it and off it to be clear. */
    public WaypointGraph() {
        isClear = null;
    }

    /** A graph that asks the game whether a body can go straight from one point to another. Allow for its size. */
    public WaypointGraph(BiPredicate<Vec3, Vec3> isClear) {
        this.isClear = Objects.requireNonNull(isClear);
    }

    /** Adds a node, under the id by which minds will know it. */
    public WaypointGraph node(String id, Vec3 position) {
        Node node = new Node(nodes.size(), new Waypoint(id, position));
        if (byId.putIfAbsent(id, node) != null) {
            throw new IllegalArgumentException("the graph already has a node '" + id + "'");
        }
        nodes.add(node);
        return reshaped();
    }

    /** Links two nodes both ways. */
    public WaypointGraph link(String one, String other) {
        return linkOneWay(one, other).linkOneWay(other, one);
    }

    /** Links one node to another, as for a drop or a current. */
    public WaypointGraph linkOneWay(String from, String to) {
        if (from.equals(to)) {
            throw new IllegalArgumentException("the node '" + from + "' cannot be linked to itself");
        }
        named(from).linkTo(named(to)).isByHand = true;
        return reshaped();
    }

    /**
     * Links each node to those within this range to which the way is clear. Each direction is tested. A later call,
     * as after obstacles have moved, replaces the links of this one, and those that were closed stay closed.
     */
    public WaypointGraph linkWithin(double range) {
        requirePositive("the range of a link", range);
        nodes.forEach(node -> node.links.values().forEach(link -> link.isClear = false));
        List<Node> byX = new ArrayList<>(nodes);
        byX.sort(Comparator.comparingDouble(node -> node.position().x()));
        for (int i = 0; i < byX.size(); i++) {
            Node one = byX.get(i);
            for (int j = i + 1;
                    j < byX.size() && byX.get(j).position().x() - one.position().x() <= range;
                    j++) {
                Node other = byX.get(j);
                if (one.position().distanceTo(other.position()) <= range) {
                    linkIfClear(one, other);
                    linkIfClear(other, one);
                }
            }
        }
        return reshaped();
    }

    private void linkIfClear(Node from, Node to) {
        if (isClear(from.position(), to.position())) {
            from.linkTo(to).isClear = true;
        }
    }

    /**
     * Lets routes leave out each node that the game's test says they can go straight past. Use it where that test
     * knows every obstacle, since such a short cut heeds no closed or one-way link.
     */
    public WaypointGraph cutCorners() {
        if (isClear == null) {
            throw new IllegalStateException("cutting corners needs a test; give one to the constructor");
        }
        cutsCorners = true;
        return this;
    }

    /** Puts bodies and goals off the map if they are further than this from every link and node. */
    public WaypointGraph joinWithin(double range) {
        requirePositive("the range from which to join", range);
        joinRange = range;
        return changed();
    }

    /** Sets how many nodes one search may visit before it fails as {@code too-far}. The default is 20,000. */
    public WaypointGraph searchLimit(int visits) {
        requirePositive("the limit of a search", visits);
        searchLimit = visits;
        return this;
    }

    /** Keeps routes out of a node. */
    public WaypointGraph closeNode(String node) {
        named(node).isClosed = true;
        return changed();
    }

    /** Opens a node again. */
    public WaypointGraph openNode(String node) {
        named(node).isClosed = false;
        return changed();
    }

    /** Keeps routes off a link, both ways. A body that is taking it turns back, unless it cuts corners. */
    public WaypointGraph closeLink(String one, String other) {
        linksBetween(one, other).forEach(link -> link.isClosed = true);
        return changed();
    }

    /** Opens a link again. */
    public WaypointGraph openLink(String one, String other) {
        linksBetween(one, other).forEach(link -> link.isClosed = false);
        return changed();
    }

    @Override
    public List<Waypoint> nodes() {
        // Navigation.useMap asks this, and that is a better time to index it than the first frame in which it is used.
        index();
        return nodes.stream().map(node -> node.waypoint).toList();
    }

    @Override
    public Plan plan(Vec3 from, Stop goal, List<Leg> avoided) {
        Place start = joinFrom(from);
        Place end = start == null ? null : placeOf(goal);
        if (start == null || end == null) {
            return start == null ? Plan.NoRoute.startOffMap() : Plan.NoRoute.goalOffMap();
        }
        if (avoided.isEmpty() && !reach.from(start).test(end.near())) {
            return Plan.NoRoute.unreachable();
        }
        BiPredicate<Vec3, Vec3> isAvoided =
                (a, b) -> !avoided.isEmpty() && avoided.stream().anyMatch(leg -> leg.isRepeatedBy(a, b));
        Plan plan = new Search(start, end, isAvoided).run(searchLimit);
        return plan instanceof Plan.Route route
                ? new Straightening(isClear, isAvoided, cutsCorners).apply(from, route.stops(), goal)
                : plan;
    }

    @Override
    public Predicate<Waypoint> reachableFrom(Vec3 from) {
        Place start = joinFrom(from);
        Predicate<Node> reached = start == null ? node -> false : reach.from(start);
        return waypoint -> byId.containsKey(waypoint.id()) && reached.test(named(waypoint.id()));
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public boolean isOpen(Leg leg) {
        Place from = placeOf(leg.from());
        Place to = placeOf(leg.to());
        if (from == null || to == null || to.near().isClosed) {
            return false;
        }
        boolean isLink = leg.from().node().isPresent() && leg.to().node().isPresent();
        if (isLink && from.near().leadsTo(to.near())) {
            return true;
        }
        boolean followsLinks =
                !isLink && (from.near() == to.near() || from.near().leadsTo(to.near()));
        return (cutsCorners || followsLinks)
                && isClear(leg.from().position(), leg.to().position());
    }

    private @Nullable Place joinFrom(Vec3 point) {
        return index().nearest(point, joinRange, place -> place.equals(point) || isClear(point, place));
    }

    private @Nullable Place placeOf(Stop stop) {
        Vec3 point = stop.position();
        return stop.node().isPresent()
                ? stop.node().map(node -> byId.get(node.id())).map(Place::at).orElse(null)
                : index().nearest(point, joinRange, place -> place.equals(point) || isClear(place, point));
    }

    private boolean isClear(Vec3 from, Vec3 to) {
        return isClear == null || isClear.test(from, to);
    }

    private PlaceIndex index() {
        if (index == null) {
            index = new PlaceIndex(nodes);
        }
        return index;
    }

    private Node named(String id) {
        Node node = byId.get(id);
        if (node == null) {
            throw new IllegalArgumentException("the graph has no node '" + id + "'");
        }
        return node;
    }

    private List<Node.Link> linksBetween(String one, String other) {
        List<Node.Link> links = new ArrayList<>();
        links.add(named(one).links.get(named(other)));
        links.add(named(other).links.get(named(one)));
        links.removeIf(Objects::isNull);
        if (links.isEmpty()) {
            throw new IllegalArgumentException("the graph has no link between '" + one + "' and '" + other + "'");
        }
        return links;
    }

    private WaypointGraph reshaped() {
        index = null;
        return changed();
    }

    private WaypointGraph changed() {
        version++;
        reach = new Reach();
        return this;
    }

    private static void requirePositive(String what, double number) {
        if (!(number > 0)) {
            throw new IllegalArgumentException(what + " must be above 0, not " + number);
        }
    }
}
