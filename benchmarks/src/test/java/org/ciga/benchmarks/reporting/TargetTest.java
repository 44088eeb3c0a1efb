package org.ciga.benchmarks.reporting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource({
        "15, 30, 14.9, MISSED",
        "15, 30, 15, reached",
        "15, 30, 30, aim reached",
        "6, 2.5, 6.1, MISSED",
        "6, 2.5, 6, reached",
        "6, 2.5, 2, aim reached"
    })
    void aFigureIsJudgedInTheDirectionOfItsAim(double mustReach, double aim, double figure, String verdict) {
        assertThat(new Target("field", "meaning", mustReach, aim).verdict(figure))
                .isEqualTo(verdict);
    }
}
