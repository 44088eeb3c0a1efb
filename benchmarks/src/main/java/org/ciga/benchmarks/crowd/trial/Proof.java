package org.ciga.benchmarks.crowd.trial;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.ciga.benchmarks.crowd.game.Creature;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.game.Scene;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Compares views with brute force: every agent against every creature, by id and each value.
 *
 * @param positionLag how many metres a perceived position may be behind; 0 unless the ontology has a smallest change
 */
public record Proof(Crowd crowd, Expectation expectation, double positionLag) {
    /** What lies this near to the edge of a range may fall on either side, since floats and doubles round differently. */
    private static final double EDGE_METRES = 1e-4;

    private static final float REACH = Scene.SIGHT_METRES + 1;

    public static Proof ofPlainSight(Crowd crowd) {
        return new Proof(crowd, Expectation.PLAIN_SIGHT, 0);
    }

    /**
     * Checks the view of each agent, given by its index, and returns how many objects they hold in all.
     *
     * @throws BenchmarkFailure at the first difference
     */
    public long check(IntFunction<List<Percept>> views) {
        Creature[] creatures = crowd.creatures();
        float[] xs = new float[creatures.length];
        float[] zs = new float[creatures.length];
        for (int i = 0; i < creatures.length; i++) {
            xs[i] = creatures[i].x;
            zs[i] = creatures[i].z;
        }
        long objects = 0;
        int[] near = new int[creatures.length];
        for (int agent = 0; agent < crowd.scene().agents(); agent++) {
            List<Percept> view = views.apply(agent);
            objects += view.size();
            Map<String, Percept> unchecked = byId(creatures[agent], view);
            for (int i = findNear(xs, zs, agent, near) - 1; i >= 0; i--) {
                Creature other = creatures[near[i]];
                check(creatures[agent], other, unchecked.remove(other.id));
            }
            if (!unchecked.isEmpty()) {
                throw difference(creatures[agent], unchecked.values(), null);
            }
        }
        return objects;
    }

    private static int findNear(float[] xs, float[] zs, int agent, int[] near) {
        float x = xs[agent];
        float z = zs[agent];
        int count = 0;
        for (int i = 0; i < xs.length; i++) {
            float dx = xs[i] - x;
            float dz = zs[i] - z;
            if (dx * dx + dz * dz <= REACH * REACH) {
                near[count++] = i;
            }
        }
        return count;
    }

    private static Map<String, Percept> byId(Creature agent, List<Percept> view) {
        Map<String, Percept> byId = new HashMap<>();
        for (Percept percept : view) {
            if (byId.put(percept.id(), percept) != null) {
                throw difference(agent, percept.id() + " twice", "it once");
            }
        }
        return byId;
    }

    private void check(Creature agent, Creature other, @Nullable Percept actual) {
        double metres = Math.hypot((double) other.x - agent.x, (double) other.z - agent.z);
        Percept expected = expected(agent, other, metres - EDGE_METRES);
        if (!matches(actual, expected) && !matches(actual, expected(agent, other, metres + EDGE_METRES))) {
            throw difference(agent, actual, expected);
        }
    }

    private @Nullable Percept expected(Creature agent, Creature other, double metres) {
        return other == agent ? expectation.own(agent) : expectation.perceived(agent, other, metres);
    }

    private boolean matches(@Nullable Percept actual, @Nullable Percept expected) {
        if (actual == null || expected == null || positionLag == 0) {
            return Objects.equals(actual, expected);
        }
        Map<String, Object> caughtUp = new HashMap<>(actual.attributes());
        if (caughtUp.get(Percept.POSITION) instanceof Vec3 told
                && expected.attributes().get(Percept.POSITION) instanceof Vec3 real
                && told.distanceTo(real) <= positionLag + EDGE_METRES) {
            caughtUp.put(Percept.POSITION, real);
        }
        return new Percept(actual.id(), caughtUp).equals(expected);
    }

    private static BenchmarkFailure difference(Creature agent, @Nullable Object actual, @Nullable Object expected) {
        return new BenchmarkFailure("the view of " + agent.id + " has " + Objects.toString(actual, "nothing")
                + " where brute force has " + Objects.toString(expected, "nothing"));
    }
}
