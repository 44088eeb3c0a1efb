package org.ciga.navigation.mesh;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;

/** Describes a level and the body that walks in it. Lengths are in the game's units. For one thread. */
public final class MeshBuilder {
    private final Space space;
    private final List<Shape> ground = new ArrayList<>();
    private final List<Shape> obstacles = new ArrayList<>();
    private float radius = 0.5f;
    private float height = 2;
    private float step = 0.4f;
    private float slopeDegrees = 45;
    private float cell = Float.NaN;
    private int searchLimit = 10_000;

    MeshBuilder(Space space) {
        this.space = Objects.requireNonNull(space);
    }

    /** Adds something to stand on, wherever it is flat enough and has room above it. Its steep parts are walls. */
    public MeshBuilder ground(Shape shape) {
        ground.add(Objects.requireNonNull(shape));
        return this;
    }

    /** Adds something to walk round and never on, however low. {@link NavigationMesh#removeObstacle} can take it out. */
    public MeshBuilder obstacle(Shape shape) {
        obstacles.add(Objects.requireNonNull(shape));
        return this;
    }

    /** Sets the size of the body. The default is a radius of 0.5 m and a height of 2 m. */
    public MeshBuilder body(double bodyRadius, double bodyHeight) {
        radius = metres("a body's radius", bodyRadius);
        height = metres("a body's height", bodyHeight);
        return this;
    }

    /** Sets the highest step and the steepest slope that it can take. The defaults are 0.4 m and 45°. */
    public MeshBuilder climbs(double stepHeight, double degrees) {
        if (!(degrees > 0 && degrees < 90)) {
            throw new IllegalArgumentException("a slope must be between 0 and 90 degrees, not " + degrees);
        }
        step = metres("a step", stepHeight);
        slopeDegrees = (float) degrees;
        return this;
    }

    /** Sets how finely the level is sampled. The default is half the body's radius. Halving it makes baking 4 times slower. */
    public MeshBuilder cellSize(double size) {
        cell = metres("a cell's size", size);
        return this;
    }

    /** Sets how many polygons one search may visit before it fails as {@code too-far}. The default is 10,000. */
    public MeshBuilder searchLimit(int visits) {
        if (visits < 1) {
            throw new IllegalArgumentException("the limit of a search must be 1 or more, not " + visits);
        }
        searchLimit = visits;
        return this;
    }

    private float metres(String what, double length) {
        if (!(length > 0) || Double.isInfinite(length)) {
            throw new IllegalArgumentException(what + " must be a positive length, not " + length);
        }
        return (float) (length / space.unitsPerMetre());
    }

    /**
     * Bakes the mesh, on this thread and those of the common pool.
     *
     * @throws IllegalArgumentException if the level has too many cells, or the body can stand nowhere
     */
    public NavigationMesh bake() {
        if (ground.isEmpty()) {
            throw new IllegalArgumentException("the level has no ground");
        }
        Walker walker = new Walker(
                radius, height, Math.min(step, height / 2), slopeDegrees, Float.isNaN(cell) ? radius / 2 : cell);
        List<Vec3> corners = ground.stream()
                .flatMap(shape -> shape.corners.stream())
                .map(space::toMetres)
                .toList();
        DoubleSummaryStatistics x = corners.stream().mapToDouble(Vec3::x).summaryStatistics();
        DoubleSummaryStatistics y = corners.stream().mapToDouble(Vec3::y).summaryStatistics();
        DoubleSummaryStatistics z = corners.stream().mapToDouble(Vec3::z).summaryStatistics();
        // Half a cell lower, so that a floor does not lie on the edge between two voxels, and round to either.
        Frame frame = new Frame(space, new Vec3(x.getMin(), y.getMin() - walker.cellHeight() / 2, z.getMin()));
        Tiles tiles = new Tiles(
                walker, frame.toMesh(space.toGame(new Vec3(x.getMax(), y.getMax() + 2 * height, z.getMax()))));
        ground.forEach(shape -> Piece.of(shape, true, frame, walker).forEach(tiles::addGround));
        NavigationMesh mesh = new NavigationMesh(frame, walker, tiles, searchLimit, obstacles);
        if (tiles.mesh.getTileCount() == 0) {
            throw new IllegalArgumentException(
                    "the body can stand nowhere in the level; check its size, and which way is up in the Space");
        }
        return mesh;
    }
}
