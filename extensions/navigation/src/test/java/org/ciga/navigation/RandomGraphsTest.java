package org.ciga.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.ciga.navigation.graph.WaypointGraph;
import org.ciga.ontology.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomGraphsTest {
    private static final int NODES = 24;
    private static final double NONE = Double.POSITIVE_INFINITY;

    static IntStream seeds() {
        return IntStream.range(0, 25);
    }

    private static Vec3 anywhere(Random random) {
        return new Vec3(random.nextDouble(-10, 10), random.nextDouble(-10, 10), random.nextDouble(-10, 10));
    }

    private static WaypointGraph scatter(WaypointGraph graph, int count, Random random) {
        IntStream.range(0, count).forEach(i -> graph.node("n" + i, anywhere(random)));
        return graph;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void routesAreAsShortAsFloydAndWarshallSayAndReachIsTheSame(int seed) {
        Random random = new Random(seed);
        WaypointGraph graph = scatter(new WaypointGraph(), NODES, random);
        List<Waypoint> nodes = graph.nodes();
        double[][] direct = linkAtRandom(graph, random);
        double[][] shortest = Arrays.stream(direct).map(double[]::clone).toArray(double[][]::new);
        for (int via = 0; via < NODES; via++) {
            for (double[] from : shortest) {
                for (int to = 0; to < NODES; to++) {
                    from[to] = Math.min(from[to], from[via] + shortest[via][to]);
                }
            }
        }
        for (int from = 0; from < NODES; from++) {
            Vec3 start = nodes.get(from).position();
            for (int to = 0; to < NODES; to++) {
                Plan plan = graph.plan(start, Stop.at(nodes.get(to)), List.of());
                assertThat(graph.reachableFrom(start).test(nodes.get(to))).isEqualTo(shortest[from][to] < NONE);
                if (shortest[from][to] == NONE) {
                    assertThat(plan).isEqualTo(Plan.NoRoute.unreachable());
                    continue;
                }
                double length = 0;
                int last = from;
                for (Stop stop : ((Plan.Route) plan).stops()) {
                    int next = nodes.indexOf(stop.node().orElseThrow());
                    length += direct[last][next];
                    last = next;
                }
                assertThat(last).isEqualTo(to);
                assertThat(length).isCloseTo(shortest[from][to], within(1e-9));
            }
        }
    }

    /** Returns the length of each step that is open. */
    private static double[][] linkAtRandom(WaypointGraph graph, Random random) {
        List<Waypoint> nodes = graph.nodes();
        double[][] direct = new double[NODES][NODES];
        for (int a = 0; a < NODES; a++) {
            for (int b = 0; b < a; b++) {
                double length = nodes.get(a).position().distanceTo(nodes.get(b).position());
                int kind = random.nextInt(30);
                switch (kind) {
                    case 0, 1 -> graph.link("n" + a, "n" + b);
                    case 2 -> graph.linkOneWay("n" + a, "n" + b);
                    case 3 -> graph.linkOneWay("n" + b, "n" + a);
                    case 4 -> graph.link("n" + a, "n" + b).closeLink("n" + b, "n" + a);
                    default -> {}
                }
                direct[a][b] = kind <= 2 ? length : NONE;
                direct[b][a] = kind <= 1 || kind == 3 ? length : NONE;
            }
        }
        random.ints(3, 0, NODES).forEach(closed -> {
            graph.closeNode("n" + closed);
            Arrays.stream(direct).forEach(from -> from[closed] = NONE);
        });
        return direct;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noLegBetweenTwoPointsGoesThroughARock(int seed) {
        Random random = new Random(seed);
        List<Vec3> rocks = IntStream.range(0, 8).mapToObj(i -> anywhere(random)).toList();
        BiPredicate<Vec3, Vec3> isClear = (a, b) -> rocks.stream().allMatch(rock -> distance(rock, a, b) > 3);
        WaypointGraph graph = scatter(new WaypointGraph(isClear), 150, random).linkWithin(7);
        if (seed % 2 == 0) {
            graph.cutCorners();
        }
        int routes = 0;
        for (int trip = 0; trip < 40; trip++) {
            Stop last = Stop.at(anywhere(random));
            Vec3 goal = anywhere(random);
            Plan plan = graph.plan(last.position(), Stop.at(goal), List.of());
            if (plan instanceof Plan.Route route) {
                routes++;
                for (Stop stop : route.stops()) {
                    assertThat(isClear.test(last.position(), stop.position())).isTrue();
                    assertThat(graph.isOpen(new Leg(last, stop))).isTrue();
                    last = stop;
                }
                assertThat(last.position()).isEqualTo(goal);
            }
        }
        assertThat(routes).isGreaterThan(20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPointIsOnTheMapJustIfALinkOrANodeIsInRange(int seed) {
        Random random = new Random(seed);
        WaypointGraph graph =
                scatter(new WaypointGraph(), NODES, random).linkWithin(8).joinWithin(3);
        List<Vec3> nodes = graph.nodes().stream().map(Waypoint::position).toList();
        for (int i = 0; i < 50; i++) {
            Vec3 point = anywhere(random);
            boolean isNear = nodes.stream()
                    .anyMatch(a -> nodes.stream().anyMatch(b -> a.distanceTo(b) <= 8 && distance(point, a, b) <= 3));
            assertThat(graph.plan(point, Stop.at(point), List.of()) instanceof Plan.Route)
                    .isEqualTo(isNear);
        }
    }

    private static double distance(Vec3 point, Vec3 from, Vec3 to) {
        Vec3 way = to.minus(from).normalized();
        double along =
                Math.max(0, Math.min(from.distanceTo(to), point.minus(from).dot(way)));
        return point.distanceTo(from.plus(way.times(along)));
    }

    @Test
    void linkingAgainFollowsTheObstaclesAndKeepsClosedLinksClosed() {
        boolean[] isClear = {true};
        WaypointGraph graph = new WaypointGraph((a, b) -> isClear[0])
                .node("a", Vec3.ZERO)
                .node("b", new Vec3(1, 0, 0))
                .linkWithin(1);
        Waypoint b = graph.nodes().get(1);
        assertThat(graph.reachableFrom(Vec3.ZERO)).accepts(b);
        isClear[0] = false;
        assertThat(graph.linkWithin(1).reachableFrom(Vec3.ZERO)).rejects(b);
        isClear[0] = true;
        assertThat(graph.closeLink("a", "b").linkWithin(1).reachableFrom(Vec3.ZERO))
                .rejects(b);
        assertThat(graph.openLink("a", "b").reachableFrom(Vec3.ZERO)).accepts(b);
    }

    @Test
    void aSearchPastItsLimitIsGivenUp() {
        WaypointGraph line = new WaypointGraph();
        IntStream.range(0, 20).forEach(i -> line.node("n" + i, new Vec3(i, 0, 0)));
        assertThat(line.linkWithin(1).searchLimit(10).plan(Vec3.ZERO, Stop.at(new Vec3(19, 0, 0)), List.of()))
                .isEqualTo(Plan.NoRoute.tooFar(10));
    }

    @Test
    void slipsInAGraphAreNamed() {
        WaypointGraph graph = new WaypointGraph().node("a", Vec3.ZERO).node("b", new Vec3(1, 0, 0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.link("a", "z"))
                .withMessageContaining("no node 'z'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.closeLink("a", "b"))
                .withMessageContaining("no link");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.node("a", Vec3.ZERO))
                .withMessageContaining("already");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> graph.node("c", new Vec3(Double.NaN, 0, 0)))
                .withMessageContaining("finite");
    }
}
