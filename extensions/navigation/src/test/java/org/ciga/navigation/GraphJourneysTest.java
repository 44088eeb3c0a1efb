package org.ciga.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.navigation.graph.WaypointGraph;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Reason;
import org.ciga.protocol.WhenBusy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The short way from a to c is through b, the long way is over the top, and nothing leads to the island. */
class GraphJourneysTest {
    private static final Vec3 C = new Vec3(8, 0, 0);

    private final WaypointGraph graph = new WaypointGraph()
            .node("a", Vec3.ZERO)
            .node("b", new Vec3(4, 0, 0))
            .node("c", C)
            .node("top", new Vec3(4, 6, 1))
            .node("island", new Vec3(0, 0, -9))
            .node("beyond", new Vec3(30, 0, 0))
            .link("a", "b")
            .link("b", "c")
            .link("a", "top")
            .link("top", "c")
            .linkOneWay("c", "beyond");
    private final Maze maze = new Maze(graph);

    @AfterEach
    void close() {
        maze.close();
    }

    @Test
    void aBodyTakesTheShortWayAndAloneHearsOfEachNode() {
        maze.test.game().add(new Maze.Mouse(), "other");
        List<EventPercept> overheard = new ArrayList<>();
        maze.test.drive(maze.test.minds().embody("other"), percepts -> overheard.addAll(percepts.events()));

        assertThat(maze.outcome(maze.moveTo("c"))).isEqualTo("SUCCEEDED");

        assertThat(maze.me.view().self().position()).isEqualTo(C);
        assertThat(maze.nodesReached()).containsExactly("b", "c");
        assertThat(maze.events).extracting(event -> event.flag("endOfRoute")).containsExactly(false, true);
        assertThat(overheard).isEmpty();
        assertThat(maze.stops).isEqualTo(1);
    }

    @Test
    void onlyNodesInViewWithARouteAreReachableAndAffordAMove() {
        assertThat(maze.inView("ReachableNode")).containsExactly("a", "b", "top", "c");
        assertThat(maze.inView("NavNode and not reachable")).containsExactly("island");
        assertThat(maze.me.view().affording("MoveToNode")).hasSize(4);

        graph.closeNode("b").closeLink("top", "c");
        assertThat(maze.inView("ReachableNode")).containsExactly("a", "top");
        graph.openNode("b");
        assertThat(maze.inView("ReachableNode")).containsExactly("a", "b", "top", "c");
    }

    @Test
    void aMindAsksTheWayAndWhereItIs() {
        Term route = maze.test
                .finish(maze.me.ask("FindRouteToNode", Map.of("toNode", "beyond")))
                .orElseThrow();
        assertThat(route.list("routeNodes")).containsExactly("b", "c", "beyond");
        assertThat(route.list("routePoints")).containsExactly(new Vec3(4, 0, 0), C, new Vec3(30, 0, 0));
        assertThat(route.number("routeLength")).isEqualTo(30);
        assertThat(maze.test
                        .finish(maze.me.ask("FindRouteToPoint", Map.of("toPoint", new Vec3(0, 0, -8))))
                        .failure())
                .map(Reason::code)
                .contains("no-route");

        maze.mouse.position = new Vec3(1, 2, 3);
        Term place = maze.test.finish(maze.me.ask("CurrentPosition", Map.of())).orElseThrow();
        assertThat(place.vector("position")).isEqualTo(new Vec3(1, 2, 3));
        assertThat(Maze.SCHEMA.warnings()).isEmpty();
    }

    @Test
    void aGoalWithNoRouteFailsBeforeTheBodyMoves() {
        assertThat(maze.outcome(maze.moveTo("island"))).isEqualTo("no-route");
        graph.joinWithin(2);
        assertThat(maze.outcome(maze.moveTo(new Vec3(0, -5, 0)))).isEqualTo("goal-off-map");
        maze.mouse.position = new Vec3(0, -5, 0);
        assertThat(maze.outcome(maze.moveTo("a"))).isEqualTo("start-off-map");
        assertThat(maze.mouse.trail).isEmpty();
    }

    @Test
    void thereIsNoWayBackAlongAOneWayLink() {
        assertThat(maze.outcome(maze.moveTo("beyond"))).isEqualTo("SUCCEEDED");
        assertThat(maze.outcome(maze.moveTo("a"))).isEqualTo("no-route");
    }

    @Test
    void aPointIsReachedFromTheNearestPlaceOnALink() {
        assertThat(maze.outcome(maze.moveTo(new Vec3(7, -2, 0)))).isEqualTo("SUCCEEDED");
        assertThat(maze.mouse.trail).contains(new Vec3(7, 0, 0)).endsWith(new Vec3(7, -2, 0));
    }

    @Test
    void aBodyOnALinkThatClosesTurnsBackThoughItIsPastTheMiddle() {
        ActionHandle move = maze.moveTo("c");
        maze.test.stepUntil("it is nearly there", () -> maze.mouse.position.x() > 7);
        graph.closeLink("b", "c");
        maze.test.step();
        graph.closeNode("island");

        assertThat(maze.outcome(move)).isEqualTo("SUCCEEDED");
        assertThat(maze.nodesReached()).containsExactly("b", "b", "a", "top", "c");
    }

    @Test
    void aMoveFailsWhenItsLastWayCloses() {
        ActionHandle move = maze.moveTo("c");
        maze.test.step(3);
        graph.closeNode("b").closeNode("top");
        assertThat(maze.outcome(move)).isEqualTo("no-route");
        assertThat(maze.stops).isEqualTo(1);
    }

    @Test
    void aBodyGoesRoundWhatTheMapDoesNotKnowOf() {
        maze.solid = point -> point.distanceTo(new Vec3(7, 0, 0)) < 0.4;
        assertThat(maze.outcome(maze.moveTo("c"))).isEqualTo("SUCCEEDED");
        assertThat(maze.nodesReached()).endsWith("a", "top", "c");
    }

    @Test
    void aGoalThatIsWalledOffFailsAsBlocked() {
        maze.solid = point -> point.distanceTo(C) < 1;
        assertThat(maze.outcome(maze.moveTo("c"))).isEqualTo("blocked");
        assertThat(maze.nodesReached()).contains("top").doesNotContain("c");
    }

    @Test
    void doorsThatAlwaysShutInItsFaceEndTheMove() {
        maze.test.eachTick(() -> {
            if (maze.mouse.position.y() > 2) {
                graph.closeNode("top").openNode("b");
            } else if (maze.mouse.position.x() > 1.5 && maze.mouse.position.y() == 0) {
                graph.closeNode("b").openNode("top");
            }
            maze.test.game().update(0.1);
        });
        assertThat(maze.test.finish(maze.moveTo("c")).cause().orElseThrow().toString())
                .isEqualTo("8 new routes in a row brought the goal no nearer (blocked)");
    }

    @Test
    void changesElsewhereDoNotDisturbAMove() {
        maze.test.eachTick(() -> {
            graph.closeNode("top").openNode("top");
            maze.test.game().update(0.1);
        });
        assertThat(maze.outcome(maze.moveTo(new Vec3(7, 0, 1)))).isEqualTo("SUCCEEDED");
        assertThat(maze.nodesReached()).containsExactly("b");
    }

    @Test
    void bodiesPastTheBudgetOfATickTakeTurnsHoweverOftenTheFirstPlans() {
        maze.navigation.plansPerTick(1);
        Maze.Mouse second = new Maze.Mouse();
        maze.test.game().add(second, "second");
        Body other = maze.test.drive("second");
        for (int tick = 0; tick < 6; tick++) {
            for (Body body : List.of(maze.me, other)) {
                body.act(Instruction.of("MoveToNode").with("toNode", "c").whenBusy(WhenBusy.PREEMPT));
            }
            maze.test.step();
        }
        assertThat(maze.mouse.trail).hasSize(3);
        assertThat(second.trail).hasSize(3);
    }

    @Test
    void everyMoveFailsUntilAMapIsLoaded() {
        try (Maze bare = new Maze(null)) {
            bare.navigation.plansPerTick(1);
            assertThat(List.of(bare.moveTo(C), bare.moveTo(C)))
                    .map(bare::outcome)
                    .containsOnly("no-map");
        }
    }

    @Test
    void aBodyThatSlidesOffItsLinkAlongAWallStillFindsTheWayRound() {
        maze.solid = point -> Math.abs(point.x() - 6.6) < 0.3 && point.y() < 1;
        ActionHandle move = maze.moveTo("c");
        maze.test.stepUntil("it is at the wall", () -> maze.mouse.position.x() > 6.1);
        maze.mouse.position = new Vec3(6.2, 0, 0.8);
        assertThat(maze.outcome(move)).isEqualTo("SUCCEEDED");
        assertThat(maze.nodesReached()).endsWith("a", "top", "c");
    }

    @Test
    void aMapOfTheGamesOwnIsFollowedButNotIfItsRouteStopsShort() {
        maze.navigation.useMap((from, goal, avoided) -> new Plan.Route(List.of(Stop.at(C))));
        assertThat(maze.inView("NavNode")).isEmpty();
        assertThat(maze.outcome(maze.moveTo(new Vec3(9, 0, 0)))).isEqualTo("no-route");
        assertThat(maze.outcome(maze.moveTo(C))).isEqualTo("SUCCEEDED");
    }

    @Test
    void loadingAgainShowsNewNodesAndFillsANewWorld() {
        graph.node("new", new Vec3(1, 0, 1)).link("a", "new");
        maze.navigation.useMap(graph);
        assertThat(maze.inView("ReachableNode")).contains("new");

        maze.test.game().newWorld(() -> {
            maze.test.game().add(maze.mouse, "mouse");
            maze.navigation.useMap(graph);
        });
        assertThat(maze.inView("ReachableNode")).hasSize(5);
        assertThat(maze.outcome(maze.moveTo("new"))).isEqualTo("SUCCEEDED");
    }

    @Test
    void aNodeWithAnotherThingsIdIsRefusedAndTheOldMapStays() {
        WaypointGraph clashing = new WaypointGraph().node("mouse", Vec3.ZERO);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> maze.navigation.useMap(clashing))
                .withMessage("the id of the node 'mouse' is already in use");
        assertThat(maze.outcome(maze.moveTo("b"))).isEqualTo("SUCCEEDED");
    }

    @Test
    void aGameInPixelsWithNamesLikeNavigationsWorksAllTheSame() {
        Schema clashing = Ontologies.parse("""
                @prefix : <urn:example:maze#> . @prefix ciga: <urn:ciga:core#> .
                @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
                <urn:example:maze> a owl:Ontology ; owl:imports <urn:ciga:navigation> .
                :Mouse a owl:Class ; rdfs:subClassOf ciga:Embodiment .
                :NavNode a owl:Class ; rdfs:subClassOf ciga:Object .
                :toPoint a owl:DatatypeProperty ; rdfs:domain :NavNode ; rdfs:range ciga:vector .
                :reachable a owl:DatatypeProperty ; rdfs:domain :NavNode ; rdfs:range ciga:vector .
                """);
        WaypointGraph pixels = new WaypointGraph()
                .node("a", Vec3.ZERO)
                .node("b", new Vec3(0, 300, 0))
                .link("a", "b");
        try (Maze flat = new Maze(clashing, Space.zUp().unitsPerMetre(100), pixels)) {
            assertThat(flat.inView("ReachableNode and distance > 2.9")).containsExactly("b");
            Term route = flat.test
                    .finish(flat.me.ask("FindRouteToPoint", Map.of("toPoint", new Vec3(1, 0, -3))))
                    .orElseThrow();
            assertThat(route.list("routePoints")).containsExactly(new Vec3(0, 0, -3), new Vec3(1, 0, -3));
            assertThat(route.number("routeLength")).isEqualTo(4);
            assertThat(flat.outcome(flat.moveTo(new Vec3(1, 0, -3)))).isEqualTo("SUCCEEDED");
            assertThat(flat.mouse.trail).contains(new Vec3(0, 300, 0)).endsWith(new Vec3(100, 300, 0));
        }
    }
}
