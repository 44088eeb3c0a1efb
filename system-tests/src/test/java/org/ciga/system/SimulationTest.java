package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replay a failure with {@code -Dciga.seed=N -Dciga.seeds=1}, or search further with more seeds. */
class SimulationTest {
    private static final int STEPS = 300;

    static LongStream seeds() {
        return LongStream.iterate(Long.getLong("ciga.seed", 1), seed -> seed + 1)
                .limit(Integer.getInteger("ciga.seeds", 5));
    }

    private static String run(long seed, int steps) {
        try (Simulation simulation = new Simulation(seed)) {
            for (int step = 0; step < steps; step++) {
                simulation.stormyStep();
            }
            simulation.calmDownAndCheck();
            assertThat(simulation.cuts()).isPositive();
            return simulation.digest();
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError("seed " + seed + ": " + failure.getMessage(), failure);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingIsLostRepeatedOrLeakedWhateverTheNetworkDoes(long seed) {
        run(seed, STEPS);
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere, bytes on loopback take a time of their own")
    void aSeedRepeatsToTheByte() {
        assertThat(run(0, STEPS / 3)).isEqualTo(run(0, STEPS / 3));
    }
}
