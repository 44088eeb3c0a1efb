package org.ciga.system;

import java.util.List;

/** Replay a failure with {@code -Dciga.seed=N -Dciga.seeds=1}, or search further with more seeds. */
class RandomWorldsTest {
    private static final int SEEDS = Integer.getInteger("ciga.seeds", 6);
    private static final int TICKS = 80;

    @OnEveryLink
    void everyBodyKnowsExactlyWhatItPerceivedWhenItPerceivedIt(Link link) {
        long first = Long.getLong("ciga.seed", (long) List.of(Link.values()).indexOf(link) * SEEDS);
        for (long seed = first; seed < first + SEEDS; seed++) {
            int tick = 0;
            try (RandomWorld world = new RandomWorld(link, seed)) {
                while (++tick <= TICKS) {
                    world.tick();
                }
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ", tick " + tick + ": " + failure.getMessage(), failure);
            }
        }
    }
}
