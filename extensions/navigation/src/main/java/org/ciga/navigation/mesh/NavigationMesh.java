package org.ciga.navigation.mesh;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.navigation.Leg;
import org.ciga.navigation.NavigationMap;
import org.ciga.navigation.Plan;
import org.ciga.navigation.Stop;
import org.ciga.navigation.Waypoint;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.jspecify.annotations.Nullable;

/**
 * A map of the ground on which a body of one size can stand, in the game's coordinates. Its nodes are places that the
 * game names, or a lattice. Routes go straight between the corners of obstacles, and so pass no node on the way.
 *
 * <p>A body's position may be at its feet or anywhere up to its height, and a route keeps it as high over the ground. A
 * goal that is too near an obstacle to stand on is reached by standing within a body's radius of it.
 *
 * <p>Bake it on any thread. Once the game has it, use and change it on the game thread only.
 */
public final class NavigationMesh implements NavigationMap {
    /** Heights that differ by fewer metres than this differ only by rounding. */
    private static final double ROUNDING = 1e-3;

    private final Frame frame;
    private final Walker walker;
    private final Tiles tiles;
    private final Surface surface;
    private final int searchLimit;
    private final Map<String, Waypoint> nodes = new LinkedHashMap<>();
    private final Map<Shape, List<Piece>> obstacles = new HashMap<>();

    private long version;
    private Islands islands;
    private final Map<Waypoint, Optional<Spot>> spotsOfNodes = new HashMap<>();

    NavigationMesh(Frame frame, Walker walker, Tiles tiles, int searchLimit, List<Shape> firstObstacles) {
        this.frame = frame;
        this.walker = walker;
        this.tiles = tiles;
        this.searchLimit = searchLimit;
        surface = new Surface(tiles.mesh, walker);
        islands = new Islands(tiles.mesh);
        firstObstacles.forEach(this::place);
        tiles.bakeAll();
    }

    /** Starts describing a level, in a game with these axes and units. */
    public static MeshBuilder builder(Space space) {
        return new MeshBuilder(space);
    }

    /** Adds a node, under the id by which minds will know it. It is unreachable while no body can stand there. */
    public NavigationMesh node(String id, Vec3 position) {
        if (nodes.putIfAbsent(id, new Waypoint(id, position)) != null) {
            throw new IllegalArgumentException("the mesh already has a node '" + id + "'");
        }
        return this;
    }

    /** Adds nodes on a square lattice, on each floor where a body can stand now. Their ids are the prefix and a count. */
    public NavigationMesh nodesEvery(double spacing, String idPrefix) {
        int count = 0;
        for (float[] point : tiles.lattice(spacing / frame.space().unitsPerMetre())) {
            for (float[] floor : surface.floorsAt(point)) {
                // The mesh lies on top of the voxels that the ground passes through.
                float[] ground = {floor[0], floor[1] - walker.cellHeight() / 2, floor[2]};
                node(idPrefix + ++count, frame.toGame(ground));
            }
        }
        return this;
    }

    /** Puts an obstacle in the level, unless it is there, and bakes the tiles that it touches again. */
    public void addObstacle(Shape obstacle) {
        rebake(place(obstacle));
    }

    /** Takes out an obstacle that was given to {@link #addObstacle} or to the builder, if it is there. */
    public void removeObstacle(Shape obstacle) {
        Set<Tiles.Tile> touched = new LinkedHashSet<>();
        for (Piece piece : obstacles.getOrDefault(obstacle, List.of())) {
            touched.addAll(tiles.removeObstacle(piece));
        }
        obstacles.remove(obstacle);
        rebake(touched);
    }

    private Set<Tiles.Tile> place(Shape obstacle) {
        Set<Tiles.Tile> touched = new LinkedHashSet<>();
        if (!obstacles.containsKey(obstacle)) {
            List<Piece> pieces = Piece.of(obstacle, false, frame, walker);
            obstacles.put(obstacle, pieces);
            pieces.forEach(piece -> touched.addAll(tiles.addObstacle(piece)));
        }
        return touched;
    }

    private void rebake(Set<Tiles.Tile> touched) {
        if (!touched.isEmpty()) {
            touched.forEach(tiles::bakeAgain);
            version++;
            islands = new Islands(tiles.mesh);
            spotsOfNodes.clear();
        }
    }

    @Override
    public List<Waypoint> nodes() {
        return List.copyOf(nodes.values());
    }

    @Override
    public Plan plan(Vec3 from, Stop goal, List<Leg> avoided) {
        Spot start = startAt(from);
        Spot end = goalAt(goal.position());
        if (start == null || end == null) {
            return start == null ? Plan.NoRoute.startOffMap() : Plan.NoRoute.goalOffMap();
        }
        List<Long> corridor = surface.straightBetween(start, end);
        if (corridor.isEmpty()) {
            if (!islands.joins(start.polygon(), end.polygon())) {
                return Plan.NoRoute.unreachable();
            }
            corridor = surface.search(start, end, searchLimit);
        }
        return corridor.isEmpty()
                ? Plan.NoRoute.tooFar(searchLimit)
                : routeOf(from, start, new Smoothing(surface, walker).wayThrough(start, end, corridor), goal);
    }

    private Plan.Route routeOf(Vec3 from, Spot start, List<Spot> way, Stop goal) {
        List<Stop> stops = new ArrayList<>();
        if (start.across(frame.toMesh(from)) > walker.cell()) {
            stops.add(Stop.at(frame.levelWith(frame.toGame(start.point()), from, 0)));
        }
        for (int i = 0; i < way.size(); i++) {
            Spot spot = way.get(i);
            boolean isLast = i == way.size() - 1;
            boolean isGoal = isLast && spot.across(frame.toMesh(goal.position())) < ROUNDING;
            double rise = spot.point()[1] - start.point()[1];
            Vec3 position = frame.levelWith(
                    isGoal ? goal.position() : frame.toGame(spot.point()), from, Math.abs(rise) < ROUNDING ? 0 : rise);
            stops.add(new Stop(position, isLast ? goal.node() : Optional.empty()));
        }
        return new Plan.Route(stops);
    }

    @Override
    public Predicate<Waypoint> reachableFrom(Vec3 from) {
        Spot start = startAt(from);
        return node -> start != null
                && spotsOfNodes
                        .computeIfAbsent(node, absent -> Optional.ofNullable(goalAt(absent.position())))
                        .filter(spot -> islands.joins(start.polygon(), spot.polygon()))
                        .isPresent();
    }

    @Override
    public long version() {
        return version;
    }

    @Override
    public boolean isOpen(Leg leg) {
        Spot from = startAt(leg.from().position());
        Spot to = surface.under(frame.toMesh(leg.to().position()), walker.cell());
        return from != null && to != null && surface.isNearlyStraight(from, to);
    }

    @Override
    public double tolerance() {
        return (walker.radius() + 2 * (walker.height() + walker.step() + 2 * walker.cell()))
                * frame.space().unitsPerMetre();
    }

    /** A body may have been pushed into a corner, where the mesh is furthest. */
    private @Nullable Spot startAt(Vec3 position) {
        return surface.under(frame.toMesh(position), 2 * walker.radius() + 3 * walker.cell());
    }

    /** A body that stands there covers the goal. One that stood further off could be beyond a wall. */
    private @Nullable Spot goalAt(Vec3 position) {
        return surface.under(frame.toMesh(position), walker.radius());
    }
}
