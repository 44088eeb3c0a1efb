package org.ciga.navigation;

import static org.ciga.navigation.Terms.nav;

import java.util.List;
import java.util.Map;
import org.ciga.ontology.Vec3;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.world.Entity;

/** Answers the queries. */
record Directions(Planner planner, Level level) {
    private static final Answer NO_POSITION = Answer.decline("no-position", "the body has no place");

    static Answer position(Entity body) {
        return body.currentPosition()
                .<Answer>map(position -> Answer.of(Map.of("urn:ciga:core#position", position)))
                .orElse(NO_POSITION);
    }

    Answer route(Entity body, Stop goal) {
        Vec3 from = body.currentPosition().orElse(null);
        if (from == null) {
            return NO_POSITION;
        }
        Plan plan = planner.plan(from, goal, List.of());
        if (plan instanceof Plan.NoRoute none) {
            return Answer.decline(none.code(), none.message());
        }
        Plan.Route route = (Plan.Route) plan;
        List<Entity> nodes = route.stops().stream()
                .flatMap(stop -> stop.node().map(level::entityOf).stream())
                .toList();
        return Answer.of(Map.of(
                nav("routePoints"), route.stops().stream().map(Stop::position).toList(),
                nav("routeNodes"), nodes,
                nav("routeLength"), route.lengthFrom(from)));
    }
}
