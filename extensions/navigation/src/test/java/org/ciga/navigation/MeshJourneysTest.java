package org.ciga.navigation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.ciga.cognitive.ActionHandle;
import org.ciga.navigation.mesh.MeshBuilder;
import org.ciga.navigation.mesh.NavigationMesh;
import org.ciga.navigation.mesh.Shape;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.junit.jupiter.api.Test;

/** A yard of 30 m, with a wall across it at x = 5 that has a near gap at z = 0 and a far one at z = 12. */
class MeshJourneysTest {
    private static final Vec3 BEYOND = new Vec3(10, 0, 0);
    private static final Shape NEAR_DOOR = box(5, 0, -1.5, 5.2, 2, 1.5);
    private static final Shape FAR_DOOR = box(5, 0, 10, 5.2, 2, 15);

    private static Shape box(double x, double y, double z, double toX, double toY, double toZ) {
        return Shape.box(new Vec3(x, y, z), new Vec3(toX, toY, toZ));
    }

    private static MeshBuilder floor() {
        return NavigationMesh.builder(Space.yUp()).ground(box(-15, -1, -15, 15, 0, 15));
    }

    private static NavigationMesh yard() {
        return floor().obstacle(box(5, 0, -15, 5.2, 2, -1.5))
                .obstacle(box(5, 0, 1.5, 5.2, 2, 10))
                .bake()
                .node("well", BEYOND)
                .node("gate", new Vec3(3, 0, 0));
    }

    @Test
    void aDoorThatShutsSendsTheBodyRoundAndTwoEndItsMove() {
        NavigationMesh mesh = yard();
        try (Maze maze = new Maze(mesh)) {
            ActionHandle there = maze.moveTo("well");
            maze.test.step(10);
            mesh.addObstacle(NEAR_DOOR);
            assertThat(maze.outcome(there)).isEqualTo("SUCCEEDED");
            assertThat(maze.mouse.trail)
                    .anyMatch(point -> point.z() > 10)
                    .allMatch(point -> point.y() == 0)
                    .endsWith(BEYOND);
            assertThat(maze.nodesReached()).containsExactly("well");

            ActionHandle back = maze.moveTo(Vec3.ZERO);
            maze.test.step(10);
            mesh.addObstacle(FAR_DOOR);
            assertThat(maze.outcome(back)).isEqualTo("no-route");
            assertThat(maze.inView("ReachableNode")).containsExactly("well");

            mesh.removeObstacle(NEAR_DOOR);
            assertThat(maze.inView("ReachableNode")).containsExactly("well", "gate");
            assertThat(maze.outcome(maze.moveTo(Vec3.ZERO))).isEqualTo("SUCCEEDED");
        }
    }

    @Test
    void aCrateThatComesAndGoesBesideTheWayDoesNotEndAMove() {
        NavigationMesh mesh = yard();
        mesh.addObstacle(NEAR_DOOR);
        Shape crate = box(-3, 0, 6, -2, 1, 7);
        try (Maze maze = new Maze(mesh)) {
            maze.test.eachTick(() -> {
                if (maze.test.game().time().tick() % 2 == 0) {
                    mesh.addObstacle(crate);
                } else {
                    mesh.removeObstacle(crate);
                }
                maze.test.game().update(0.2);
            });
            assertThat(maze.outcome(maze.moveTo(BEYOND))).isEqualTo("SUCCEEDED");
        }
    }

    @Test
    void cratesThatAreDroppedBehindTheBodyAndFarAheadOfItDoNotEndItsMove() {
        NavigationMesh mesh = floor().bake();
        try (Maze maze = new Maze(mesh)) {
            maze.mouse.position = new Vec3(-13, 0, 0);
            ActionHandle move = maze.moveTo(new Vec3(13, 0, 0));
            maze.test.step(20);
            mesh.addObstacle(box(-13, 0, -1, -12, 1, 1));
            maze.test.step();
            mesh.addObstacle(box(-2, 0, -0.2, -1, 1, 0.2));
            assertThat(maze.outcome(move)).isEqualTo("SUCCEEDED");
            assertThat(maze.mouse.trail).noneMatch(point -> point.distanceTo(new Vec3(-1.5, 0, 0)) < 0.5);
        }
    }

    @Test
    void whatTheMeshDoesNotKnowOfFailsTheMoveAsBlocked() {
        try (Maze maze = new Maze(yard())) {
            maze.solid = point -> point.x() > 5;
            assertThat(maze.outcome(maze.moveTo("well"))).isEqualTo("blocked");
            assertThat(maze.events).isEmpty();
        }
    }

    @Test
    void aGoalInsideSomethingOrOutsideTheLevelIsOffTheMap() {
        NavigationMesh mesh = floor().obstacle(box(2, 0, 2, 12, 5, 12))
                .ground(box(-12, 0, -12, -2, 5, -2))
                .bake();
        for (Vec3 goal : List.of(
                new Vec3(7, 0, 7),
                new Vec3(7, 5, 7),
                new Vec3(-7, 0, -7),
                new Vec3(0, -3, 0),
                new Vec3(0, 9, 0),
                new Vec3(3e38, 0, 3e38))) {
            assertThat(mesh.plan(Vec3.ZERO, Stop.at(goal), List.of())).isEqualTo(Plan.NoRoute.goalOffMap());
            assertThat(mesh.plan(goal, Stop.at(Vec3.ZERO), List.of())).isEqualTo(Plan.NoRoute.startOffMap());
        }
        assertThat(mesh.plan(Vec3.ZERO, Stop.at(new Vec3(-7, 5, -7)), List.of()))
                .isEqualTo(Plan.NoRoute.unreachable());
    }

    @Test
    void aSearchPastItsLimitGivesNoPartialRoute() {
        NavigationMesh mesh =
                floor().obstacle(box(5, 0, -15, 6, 2, 12)).searchLimit(2).bake();
        assertThat(mesh.plan(Vec3.ZERO, Stop.at(BEYOND), List.of())).isEqualTo(Plan.NoRoute.tooFar(2));
    }

    @Test
    void aBodyClimbsARampToTheFloorAboveItAndKeepsItsHeightOverTheGround() {
        float[] ramp = {3, 0, 4, 11, 0, 4, 3, 3, -4, 11, 3, -4};
        NavigationMesh mesh = floor().ground(Shape.triangles(ramp, new int[] {0, 1, 2, 1, 2, 3}))
                .ground(box(-4, 2.8, -10, 11, 3, -4))
                .ground(box(-4, 2.8, -4, 1, 3, 2))
                .bake();
        try (Maze maze = new Maze(mesh)) {
            maze.mouse.position = new Vec3(0, 0.9, 0);
            assertThat(maze.outcome(maze.moveTo(new Vec3(0, 3, 0)))).isEqualTo("SUCCEEDED");
            assertThat(maze.mouse.position.distanceTo(new Vec3(0, 3.9, 0))).isLessThan(0.13);
            assertThat(maze.mouse.trail)
                    .filteredOn(point -> point.x() > 3.4 && Math.abs(point.z()) < 3)
                    .hasSizeGreaterThan(10)
                    .allSatisfy(point -> assertThat(point.y() - 0.9).isCloseTo(3 * (4 - point.z()) / 8, within(0.4)));
        }
        assertThat(mesh.nodesEvery(10, "n").nodes())
                .filteredOn(
                        node -> Math.hypot(node.position().x(), node.position().z()) < 0.01)
                .map(node -> Math.round(node.position().y()))
                .containsExactly(0L, 3L);
    }

    @Test
    void aWallUpToTheCeilingAndASunkenKerbEachBlockOnlyTheirOwnFloor() {
        NavigationMesh mesh = floor().ground(box(-15, 2.8, -15, 15, 3, 15))
                .obstacle(box(5, 0, -15, 6, 3, 15))
                .obstacle(box(-6, -0.9, -15, -5, 0.05, 15))
                .bake();
        for (Vec3 goal : List.of(BEYOND, BEYOND.times(-1))) {
            assertThat(mesh.plan(Vec3.ZERO, Stop.at(goal), List.of())).isEqualTo(Plan.NoRoute.unreachable());
            Stop upstairs = Stop.at(goal.plus(new Vec3(0, 3, 0)));
            assertThat(mesh.plan(new Vec3(0, 3, 0), upstairs, List.of())).isEqualTo(new Plan.Route(List.of(upstairs)));
        }
    }

    @Test
    void aTiltedBoxIsARampOrAnObstacleAsItIsGiven() {
        Shape plank = Shape.box(new Vec3(2, 0, -2), new Vec3(8, 3, 0), new Vec3(0, 0, 4), new Vec3(0.3, -0.8, 0));
        Vec3 onIt = new Vec3(8, 2.25, 0);
        Plan.Route up = (Plan.Route) floor().ground(plank).bake().plan(Vec3.ZERO, Stop.at(onIt), List.of());
        assertThat(up.stops().get(up.stops().size() - 1).position().distanceTo(onIt))
                .isLessThan(0.3);

        NavigationMesh blocked = floor().obstacle(plank).bake();
        assertThat(blocked.plan(Vec3.ZERO, Stop.at(onIt), List.of())).isEqualTo(Plan.NoRoute.goalOffMap());
        assertThat(blocked.plan(Vec3.ZERO, Stop.at(new Vec3(4, 0, 0)), List.of()))
                .isEqualTo(Plan.NoRoute.goalOffMap());
    }

    @Test
    void aFlatGameInPixelsFarFromItsOriginStaysInItsPlane() {
        Space pixels = Space.zUp().unitsPerMetre(32);
        double far = 3_200_000;
        NavigationMesh mesh = NavigationMesh.builder(pixels)
                .body(8, 32)
                .ground(box(far, 0, 0, far + 320, 320, 0))
                .obstacle(box(far + 150, 0, 0, far + 170, 250, 0))
                .bake();
        try (Maze maze = new Maze(Maze.SCHEMA, pixels, mesh)) {
            maze.mouse.position = new Vec3(far + 32, 32, 0);
            assertThat(maze.outcome(maze.moveTo(new Vec3(100_009, 0, -1)))).isEqualTo("SUCCEEDED");
            assertThat(maze.mouse.trail)
                    .allMatch(point -> point.z() == 0)
                    .anyMatch(point -> point.y() > 255)
                    .endsWith(new Vec3(far + 288, 32, 0));
        }
    }

    @Test
    void slipsInALevelAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(NavigationMesh.builder(Space.yUp())::bake)
                .withMessageContaining("no ground");
        assertThatIllegalArgumentException()
                .isThrownBy(NavigationMesh.builder(Space.yUp()).ground(box(0, 0, 0, 20, 20, 0))::bake)
                .withMessageContaining("which way is up");
        assertThatIllegalArgumentException()
                .isThrownBy(floor().cellSize(0.001)::bake)
                .withMessageContaining("too many cells");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> yard().nodesEvery(0.001, "n"))
                .withMessageContaining("at most 100000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Shape.triangles(new float[9], new int[] {0, 1, 3}))
                .withMessageContaining("the index 3");
    }
}
