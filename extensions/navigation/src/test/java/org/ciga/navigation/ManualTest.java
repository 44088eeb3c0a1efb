package org.ciga.navigation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.navigation.graph.WaypointGraph;
import org.ciga.navigation.mesh.NavigationMesh;
import org.ciga.navigation.mesh.Shape;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Space;
import org.ciga.testing.Playtest;
import org.junit.jupiter.api.Test;

/** The code of docs/extensions/navigation.md. */
class ManualTest {
    static final class Mouse {
        Vec3 at = Vec3.ZERO;
    }

    private final Mouse mouse = new Mouse();
    private final List<String> log = new ArrayList<>();

    private Step run(Entity body, Vec3 point, double seconds) {
        Mouse runner = body.handle(Mouse.class);
        Vec3 way = point.minus(runner.at);
        boolean arrives = way.length() <= 2 * seconds;
        runner.at = arrives ? point : runner.at.plus(way.normalized().times(2 * seconds));
        return arrives ? Step.done() : Step.running();
    }

    private void explore(Body me) throws InterruptedException {
        me.onEvent(
                "NodeReached",
                event -> log.add("at " + event.reference("reachedNode").orElseThrow()));
        for (PerceivedObject node : me.next().view().objects("ReachableNode and distance > 7")) {
            Term route =
                    me.ask("FindRouteToNode", Map.of("toNode", node)).await().orElseThrow();
            log.add(node.id() + " is " + Math.round(route.number("routeLength")) + " m away");
            me.act("MoveToNode", Map.of("toNode", node)).await();
        }
        me.release();
    }

    private void play(NavigationMap map) {
        PhysicalBuilder builder = PhysicalInterface.builder(Maze.SCHEMA)
                .bridge(
                        Mouse.class,
                        "Mouse",
                        b -> b.position((m, out) -> out.set(m.at.x(), m.at.y(), m.at.z()))
                                .sensors(Sensors.sight(20)));
        Navigation navigation = new Navigation(this::run);
        builder.install(navigation);
        try (Playtest test = Playtest.start(builder)) {
            PhysicalInterface ciga = test.game();
            navigation.useMap(map);
            ciga.add(mouse, "mouse");
            Body body = test.embody("mouse", this::explore);
            test.stepUntil("the mouse has explored", () -> !body.isActive());
        }
    }

    @Test
    void theMouseGoesThroughTheHallWhileTheHatchIsShut() {
        WaypointGraph graph = new WaypointGraph()
                .node("hole", new Vec3(0, 0, 0))
                .node("hall", new Vec3(4, 0, 3))
                .node("larder", new Vec3(8, 0, 0))
                .link("hole", "hall")
                .link("hall", "larder")
                .linkOneWay("hole", "larder");
        graph.closeLink("hole", "larder");

        play(graph);

        assertThat(log).containsExactly("larder is 10 m away", "at hall", "at larder");
    }

    @Test
    void theMouseGoesRoundTheCrate() {
        NavigationMesh mesh = NavigationMesh.builder(Space.yUp())
                .body(0.5, 2)
                .ground(Shape.box(new Vec3(-10, -1, -10), new Vec3(10, 0, 10)))
                .bake()
                .node("larder", new Vec3(8, 0, 0));
        Shape crate = Shape.box(new Vec3(3, 0, -3), new Vec3(5, 1, 3));
        mesh.addObstacle(crate);

        play(mesh);

        assertThat(log).containsExactly("larder is 11 m away", "at larder");
    }
}
