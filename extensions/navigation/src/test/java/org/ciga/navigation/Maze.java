package org.ciga.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.sensing.Sensors;
import org.ciga.physical.world.Entity;
import org.ciga.physical.world.Space;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.EventPercept;
import org.ciga.testing.Playtest;

/** A game of mice that run at 2 m/s and are stopped by what is solid, with one of them driven by the test. */
final class Maze implements Locomotion, AutoCloseable {
    static final Schema SCHEMA = Ontologies.load(Maze.class.getResource("/maze.ttl"));

    final Navigation navigation = new Navigation(this);
    final Playtest test;
    final Mouse mouse = new Mouse();
    final Body me;
    final List<EventPercept> events = new ArrayList<>();
    Predicate<Vec3> solid = point -> false;
    int stops;

    static final class Mouse {
        final List<Vec3> trail = new ArrayList<>();
        Vec3 position = Vec3.ZERO;
    }

    Maze(NavigationMap map) {
        this(SCHEMA, Space.yUp(), map);
    }

    Maze(Schema schema, Space space, NavigationMap map) {
        PhysicalBuilder game = PhysicalInterface.builder(schema)
                .space(space)
                .bridge(
                        Mouse.class,
                        "Mouse",
                        b -> b.position((m, out) -> out.set(m.position.x(), m.position.y(), m.position.z()))
                                .sensors(Sensors.sight(12 * space.unitsPerMetre())));
        test = Playtest.start(game.install(navigation));
        if (map != null) {
            navigation.useMap(map);
        }
        test.game().add(mouse, "mouse");
        me = test.minds().embody("mouse");
        test.drive(me, percepts -> events.addAll(percepts.events()));
    }

    @Override
    public Step towards(Entity body, Vec3 point, double seconds) {
        Mouse runner = body.handle(Mouse.class);
        double stride = 2 * seconds * body.space().unitsPerMetre();
        Vec3 way = point.minus(runner.position);
        Vec3 next = way.length() <= stride
                ? point
                : runner.position.plus(way.normalized().times(stride));
        if (!solid.test(next)) {
            runner.position = next;
            runner.trail.add(next);
        }
        return runner.position.equals(point) ? Step.done() : Step.running();
    }

    @Override
    public void stop(Entity body) {
        stops++;
    }

    ActionHandle moveTo(String node) {
        return me.act("MoveToNode", Map.of("toNode", node));
    }

    ActionHandle moveTo(Vec3 point) {
        return me.act("MoveToPoint", Map.of("toPoint", point));
    }

    /** Plays until a move ends, and gives its cause's code, or else its status. */
    String outcome(ActionHandle move) {
        ActionPercept end = test.finish(move);
        return end.cause().map(cause -> cause.code()).orElse(end.status().name());
    }

    List<String> nodesReached() {
        return events.stream()
                .map(event -> event.reference("reachedNode").orElseThrow())
                .toList();
    }

    List<String> inView(String condition) {
        test.step();
        return me.view().objects(condition).stream().map(object -> object.id()).toList();
    }

    @Override
    public void close() {
        test.close();
    }
}
