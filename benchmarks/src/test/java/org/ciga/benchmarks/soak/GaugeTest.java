package org.ciga.benchmarks.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class GaugeTest {
    @Test
    void aWarmUpAndASpikeAreFlat() {
        assertThat(Gauge.THREADS.isFlat(List.of(1L, 5L, 9L, 20L, 21L, 20L, 20L, 21L, 20L, 20L, 21L, 90L)))
                .isTrue();
    }

    @Test
    void steadyGrowthIsNotFlat() {
        assertThat(Gauge.THREADS.isFlat(List.of(20L, 21L, 22L, 23L, 24L, 25L, 26L, 27L)))
                .isFalse();
    }
}
