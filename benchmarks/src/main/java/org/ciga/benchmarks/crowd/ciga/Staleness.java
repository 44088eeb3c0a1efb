package org.ciga.benchmarks.crowd.ciga;

import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.cognitive.View;

/**
 * Tells from the minds' views how far they are behind the world. A view is as old as its tick says, or older if it shows
 * its own body at a place that the body had left by then.
 */
final class Staleness {
    private static final int TICKS_KEPT = 1_024;

    private final CrowdGame game;
    private final Minds minds;
    /** Each agent's x, in each recent tick. */
    private final float[][] past;

    Staleness(CrowdGame game, Minds minds) {
        this.game = game;
        this.minds = minds;
        past = new float[TICKS_KEPT][minds.bodies.size()];
    }

    /** Call it after each update, and before the crowd moves again. */
    void recordWorld() {
        float[] xs = xsAt(game.tick());
        for (int agent = 0; agent < xs.length; agent++) {
            xs[agent] = game.crowd.creatures()[agent].x;
        }
    }

    /** The age of the oldest view, in ticks: 0 if all show the last update. */
    long oldestView() {
        long now = game.tick();
        long oldest = now;
        for (int agent = 0; agent < minds.bodies.size(); agent++) {
            oldest = Math.min(oldest, tickShown(agent, now));
        }
        return now - oldest;
    }

    private long tickShown(int agent, long now) {
        View view = minds.bodies.get(agent).view();
        float x = (float) view.self().position().x();
        for (long tick = now; tick > now - TICKS_KEPT; tick--) {
            if (xsAt(tick)[agent] == x) {
                return Math.min(tick, view.tick());
            }
        }
        throw new BenchmarkFailure(
                view.self().id() + " sees itself where it has not been for " + TICKS_KEPT + " ticks");
    }

    private float[] xsAt(long tick) {
        return past[Math.floorMod(tick, TICKS_KEPT)];
    }
}
