package org.ciga.forms;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** An element's key points, and the graph of its states and animations. The first state is the one to start in. */
record Timeline(List<KeyPoint> keys, List<State> states, List<Animation> animations, int granularity) {
    record State(String name, double time) {}

    record Animation(String name, State from, State to, double start, double end, double seconds) {}

    List<Animation> leaving(State state) {
        return animations.stream()
                .filter(animation -> animation.from.equals(state))
                .toList();
    }

    List<String> names() {
        return animations.stream().map(Animation::name).distinct().toList();
    }

    /** The fewest animations that lead from a state through one of this name; empty if none do. */
    Optional<List<Animation>> wayThrough(State start, String name) {
        return way(start, animation -> animation.name.equals(name));
    }

    boolean leads(State start, State end) {
        return start.equals(end)
                || way(start, animation -> animation.to.equals(end)).isPresent();
    }

    private Optional<List<Animation>> way(State start, Predicate<Animation> isLast) {
        Map<State, List<Animation>> ways = new HashMap<>(Map.of(start, List.of()));
        for (Deque<State> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            State state = open.remove();
            for (Animation animation : leaving(state)) {
                List<Animation> way = new ArrayList<>(Objects.requireNonNull(ways.get(state)));
                way.add(animation);
                if (isLast.test(animation)) {
                    return Optional.of(way);
                }
                if (ways.putIfAbsent(animation.to, way) == null) {
                    open.add(animation.to);
                }
            }
        }
        return Optional.empty();
    }

    /** With {@code steps} above 0, the nearest of that many steps between two key points. */
    Pose poseAt(double time, int steps) {
        int next = 0;
        while (next < keys.size() - 1 && keys.get(next).time() < time) {
            next++;
        }
        KeyPoint from = keys.get(Math.max(0, next - 1));
        KeyPoint to = keys.get(next);
        double share = next == 0 ? 1 : (time - from.time()) / (to.time() - from.time());
        share = steps == 0 ? share : (double) Math.round(share * steps) / steps;
        return share >= 1 ? new Pose(to, to, 0) : share <= 0 ? new Pose(from, from, 0) : new Pose(from, to, share);
    }
}
