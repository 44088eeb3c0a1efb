package org.ciga.navigation;

import java.util.function.Predicate;
import org.ciga.ontology.Vec3;
import org.ciga.physical.sensing.Inference;
import org.ciga.physical.sensing.Sensed;
import org.ciga.physical.sensing.SensoryCache;
import org.jspecify.annotations.Nullable;

/** Concludes {@code reachable} of each node that a body sees. The map is asked once for all of one body's nodes. */
final class Reachability implements Inference<Boolean> {
    private final Planner planner;
    private @Nullable Question last;
    private Predicate<Waypoint> answer = node -> false;

    private record Question(NavigationMap map, long version, Vec3 from) {}

    Reachability(Planner planner) {
        this.planner = planner;
    }

    @Override
    public @Nullable Boolean infer(Sensed node, SensoryCache cache) {
        Vec3 from = cache.self().entity().lastPosition().orElse(null);
        if (from == null || !(node.entity().handle() instanceof Waypoint waypoint)) {
            return null;
        }
        Question question = new Question(planner.map(), planner.map().version(), from);
        if (!question.equals(last)) {
            answer = question.map.reachableFrom(from);
            last = question;
        }
        return answer.test(waypoint);
    }
}
