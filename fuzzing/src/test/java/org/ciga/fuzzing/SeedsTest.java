package org.ciga.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the targets in step with the parsers, without the fuzzer. */
class SeedsTest {
    @ParameterizedTest
    @EnumSource
    void aTargetAcceptsItsSeedsAndRefusesNonsense(Parser parser) {
        Target target = parser.newTarget();

        assertThat(target.seeds())
                .isNotEmpty()
                .allSatisfy(seed -> assertThat(target.accepts(seed))
                        .as("accepts %s", new String(seed, UTF_8))
                        .isTrue());
        assertThat(target.dictionary()).isNotEmpty();
        assertThat(target.accepts(new byte[] {0, '"'})).isFalse();
    }
}
