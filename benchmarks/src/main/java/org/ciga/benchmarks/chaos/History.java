package org.ciga.benchmarks.chaos;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.ciga.benchmarks.arena.Arena;
import org.ciga.benchmarks.arena.Piece;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.View;
import org.ciga.ontology.Vec3;

/** The world after each tick that a view may still be of, and by brute force what a body could perceive of it. */
final class History {
    private final NavigableMap<Long, Map<String, Piece.State>> worlds = new TreeMap<>();

    void add(long tick, Map<String, Piece.State> world) {
        worlds.put(tick, world);
    }

    void forgetBefore(long tick) {
        worlds.headMap(tick).clear();
    }

    /** Whether all in a view was perceivable in its tick. It may hold less, while a subscription is on its way. */
    boolean allows(View view) {
        Map<String, Piece.State> world = worlds.get(view.tick());
        return world != null
                && perceivable(world, view.self().id())
                        .entrySet()
                        .containsAll(known(view).entrySet());
    }

    /** Whether a view holds just what its body perceives now, and subscribes to. */
    boolean isCurrent(View view, boolean onlyCrates) {
        if (view.isEmpty()) {
            return false;
        }
        String body = view.self().id();
        Map<String, Piece.State> expected = perceivable(worlds.lastEntry().getValue(), body);
        expected.keySet().removeIf(id -> onlyCrates && !id.equals(body) && !id.startsWith(Arena.CRATE_PREFIX));
        return expected.equals(known(view));
    }

    private static Map<String, Piece.State> perceivable(Map<String, Piece.State> world, String body) {
        Vec3 centre = Objects.requireNonNull(world.get(body)).at();
        Map<String, Piece.State> perceived = new HashMap<>();
        world.forEach((id, piece) -> {
            double distance = piece.at().distanceTo(centre);
            if (distance <= Arena.SIGHT) {
                perceived.put(id, distance <= Arena.TOUCH ? piece : new Piece.State(piece.at(), piece.size(), null));
            }
        });
        return perceived;
    }

    private static Map<String, Piece.State> known(View view) {
        Map<String, Piece.State> known = new HashMap<>();
        known.put(view.self().id(), state(view.self()));
        view.objects().forEach(object -> known.put(object.id(), state(object)));
        return known;
    }

    private static Piece.State state(PerceivedObject object) {
        return new Piece.State(
                object.position(),
                object.has("size") ? object.number("size") : Double.NaN,
                object.has("heat") ? object.number("heat") : null);
    }
}
