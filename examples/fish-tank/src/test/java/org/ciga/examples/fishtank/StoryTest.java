package org.ciga.examples.fishtank;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ciga.transport.recording.Recording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(180)
class StoryTest {

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theFishEatAllTheFoodAndThenDie(int seed) {
        Run run = Run.of("--json --seed " + seed);
        List<String> story = run.story();

        assertThat(run.status()).isZero();
        assertThat(run.count("food_left")).isZero();
        assertThat(run.count("alive")).isZero();
        assertThat(run.count("meals")).isEqualTo(36).isEqualTo(lines(story, " eats "));
        assertThat(run.count("opportunistic_meals")).isBetween(1L, 35L).isEqualTo(lines(story, "met on the way"));
        assertThat(run.count("plans_dropped")).isPositive().isEqualTo(lines(story, "drops its plan"));
        assertThat(story.subList(story.size() - 6, story.size())).allMatch(line -> line.endsWith("dies of hunger"));
    }

    @Test
    void withNoFoodAFishWandersThenSearchesThenDies() {
        Run run = Run.of("--json --fish 1 --food 0");

        assertThat(run.story())
                .map(line -> line.replaceAll(" \\(.*", ""))
                .containsExactly("coral is wandering", "coral is looking for food", "coral dies of hunger");
        assertThat(run.count("meals")).isZero();
    }

    @Test
    void aRecordingHasEveryTickAndTheWallsAndChangesNothing(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("tank.ciga");
        Run run = Run.of("--json --fish 1 --food 0 --record " + file);
        List<String> lines = new ArrayList<>();

        try (Recording recording = Recording.open(file)) {
            assertThat(recording.summary().ticks()).isEqualTo(run.count("ticks"));
            recording.export(lines::add);
        }
        assertThat(lines).anyMatch(line -> line.contains("\"walls\":[[-4.5,-2.0,4.5,-2.0],"));
        assertThat(run).isEqualTo(Run.of("--json --fish 1 --food 0"));
    }

    @ParameterizedTest
    @CsvSource({
        "--fish 0, from 1 to 24",
        "--fish many, is not an int",
        "--food 201, from 0 to 200",
        "--connect 127.0.0.1:1 --food 3, cannot go with --food"
    })
    void wrongUseGetsOneLine(String options, String complaint) {
        Run run = Run.of(options);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(complaint).hasLineCount(1);
    }

    private static long lines(List<String> story, String words) {
        return story.stream().filter(line -> line.contains(words)).count();
    }
}
