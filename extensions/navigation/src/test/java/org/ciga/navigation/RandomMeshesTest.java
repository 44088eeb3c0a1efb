package org.ciga.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.navigation.mesh.MeshBuilder;
import org.ciga.navigation.mesh.NavigationMesh;
import org.ciga.navigation.mesh.Shape;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares meshes of turned boxes with a search of a fine grid. */
class RandomMeshesTest {
    private static final double SIDE = 30;
    private static final double RADIUS = 0.5;
    private static final double GRID = 0.125;
    private static final int POINTS = (int) (SIDE / GRID);

    /** What the docs promise: a body keeps this clear of obstacles, and any gap with the second to spare is open. */
    private static final double SURE_CLEARANCE = RADIUS / 2;

    private static final double ENOUGH_CLEARANCE = RADIUS + 0.5;

    private record Block(Vec3 corner, Vec3 along, Vec3 across, Shape shape) {
        static Block random(Random random) {
            double angle = random.nextBoolean() ? 0 : random.nextDouble(Math.PI);
            Vec3 along = new Vec3(Math.cos(angle), 0, Math.sin(angle)).times(random.nextDouble(2, 14));
            Vec3 across = new Vec3(-Math.sin(angle), 0, Math.cos(angle)).times(random.nextDouble(0.01, 2));
            Vec3 corner = anywhere(random).minus(along.times(0.5));
            return new Block(
                    corner, along, across, Shape.box(corner, along, across, new Vec3(0, random.nextDouble(4), 0)));
        }

        double distanceTo(Vec3 point) {
            return Math.hypot(beyond(point, along), beyond(point, across));
        }

        private double beyond(Vec3 point, Vec3 edge) {
            double at = point.minus(corner).dot(edge) / edge.length();
            return Math.max(0, Math.max(-at, at - edge.length()));
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("ciga.seeds", 8));
    }

    private static Vec3 anywhere(Random random) {
        return pointOf(random.nextInt(POINTS * POINTS));
    }

    private static Vec3 pointOf(int index) {
        int row = index / POINTS;
        return new Vec3(index % POINTS * GRID, 0, row * GRID);
    }

    private static double clearance(Vec3 point, List<Block> blocks) {
        double least = Math.min(Math.min(point.x(), SIDE - point.x()), Math.min(point.z(), SIDE - point.z()));
        for (Block block : blocks) {
            least = Math.min(least, block.distanceTo(point));
        }
        return least;
    }

    /** The steps along the grid's lines from one point to each other; -1 where there is no way. */
    private static int[] flood(int start, double[] clearances) {
        int[] steps = new int[clearances.length];
        Arrays.fill(steps, -1);
        steps[start] = 0;
        for (Deque<Integer> waiting = new ArrayDeque<>(List.of(start)); !waiting.isEmpty(); ) {
            int at = waiting.remove();
            for (int next : new int[] {at - 1, at + 1, at - POINTS, at + POINTS}) {
                if (steps[next] < 0 && clearances[next] >= ENOUGH_CLEARANCE) {
                    steps[next] = steps[at] + 1;
                    waiting.add(next);
                }
            }
        }
        return steps;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesKeepClearAndAreFoundWhereverThereIsRoomAlsoAfterObstaclesHaveChanged(int seed) {
        Random random = new Random(seed);
        List<Block> blocks = new ArrayList<>(
                Stream.generate(() -> Block.random(random)).limit(20).toList());
        MeshBuilder builder = NavigationMesh.builder(Space.yUp()).ground(Shape.box(Vec3.ZERO, new Vec3(SIDE, 0, SIDE)));
        blocks.subList(0, 15).forEach(block -> builder.obstacle(block.shape));
        NavigationMesh mesh = builder.bake();
        blocks.subList(15, 20).forEach(block -> mesh.addObstacle(block.shape));
        IntStream.range(0, 3).forEach(i -> mesh.removeObstacle(blocks.remove(0).shape));

        double[] clearances = IntStream.range(0, POINTS * POINTS)
                .mapToDouble(i -> clearance(pointOf(i), blocks))
                .toArray();
        PrimitiveIterator.OfInt roomy = random.ints(0, clearances.length)
                .filter(i -> clearances[i] >= ENOUGH_CLEARANCE)
                .iterator();
        int routes = 0;
        for (int trips = 0; trips < 6; trips++) {
            int start = roomy.nextInt();
            int[] steps = flood(start, clearances);
            for (int goals = 0; goals < 30; goals++) {
                int goal = roomy.nextInt();
                Waypoint node = new Waypoint("goal", pointOf(goal));
                Plan plan = mesh.plan(pointOf(start), Stop.at(node), List.of());
                assertThat(mesh.reachableFrom(pointOf(start)).test(node)).isEqualTo(plan instanceof Plan.Route);
                if (plan instanceof Plan.Route route) {
                    routes++;
                    assertThat(route.stops()).endsWith(Stop.at(node));
                    assertKeepsClear(mesh, pointOf(start), route, blocks);
                    assertThat(route.lengthFrom(pointOf(start)))
                            .isLessThan(steps[goal] < 0 ? Double.MAX_VALUE : 1.5 * GRID * steps[goal] + 4);
                } else {
                    assertThat(plan).isEqualTo(Plan.NoRoute.unreachable());
                    assertThat(steps[goal]).isNegative();
                }
            }
        }
        assertThat(routes).isGreaterThan(20);
    }

    private static void assertKeepsClear(NavigationMesh mesh, Vec3 start, Plan.Route route, List<Block> blocks) {
        Stop last = Stop.at(start);
        for (Stop stop : route.stops()) {
            assertThat(mesh.isOpen(new Leg(last, stop))).isTrue();
            Vec3 way = stop.position().minus(last.position());
            double least = Double.MAX_VALUE;
            for (double along = 0; along < way.length(); along += GRID) {
                least = Math.min(
                        least, clearance(last.position().plus(way.normalized().times(along)), blocks));
            }
            assertThat(least).isGreaterThanOrEqualTo(SURE_CLEARANCE);
            last = stop;
        }
    }
}
