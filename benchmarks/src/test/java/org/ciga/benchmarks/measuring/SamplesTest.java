package org.ciga.benchmarks.measuring;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SamplesTest {
    @Test
    void percentilesAreByNearestRank() {
        Samples samples = new Samples();
        for (int value = 2_000; value > 0; value--) {
            samples.add(value);
        }

        assertThat(List.of(samples.median(), samples.percentile(99), samples.max()))
                .containsExactly(1_000.0, 1_980.0, 2_000.0);
    }
}
