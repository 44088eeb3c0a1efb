package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.ciga.cognitive.Body;
import org.ciga.physical.counting.Counter;
import org.ciga.physical.counting.Counters;
import org.junit.jupiter.api.Test;

/** What a client that has stopped reading costs the game, by its counters and not by the clock. */
class StalledReaderTest {
    private static final String PADDING = "x".repeat(60_000);

    /** With the padding, several times what the buffers of a socket hold. */
    private static final int CHANGES = 250;

    @Test
    void onceItsSocketIsFullNothingMoreIsSensedWrittenOrQueuedForIt() throws IOException {
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, Town.game(), "reads", "stalls");
                RawClient stalled = RawClient.holding(town.game, "stalls")) {
            Body reader = town.embody("reads");
            changeWhatBothSee(town, reader);
            Counters full = town.game.counters();

            changeWhatBothSee(town, reader);

            Counters since = town.game.counters().since(full);
            assertThat(since.get(Counter.BODIES_SENSED)).isLessThanOrEqualTo(since.get(Counter.TICKS));
            assertThat(since.get(Counter.FRAME_BYTES) / PADDING.length())
                    .as("changes written, which for two links would be twice as many")
                    .isEqualTo(CHANGES);
            assertThat(since.get(Counter.UNSENT_FRAMES)).isLessThanOrEqualTo(2 * 16);
            assertThat(stalled.next("percepts").path("body").asText()).isEqualTo("stalls");
        }
    }

    private static void changeWhatBothSee(RunningTown town, Body reader) {
        Town.Person person = town.person("reads");
        for (int change = 0; change < CHANGES; change++) {
            person.animation = change + PADDING;
            town.runUntil(() -> reader.view().self().text("animation").equals(person.animation));
        }
    }
}
