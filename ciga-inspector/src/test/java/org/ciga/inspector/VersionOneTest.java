package org.ciga.inspector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.ciga.testing.Replay;
import org.ciga.transport.recording.Recording;
import org.junit.jupiter.api.Test;

/** The file stands for those that users have kept. If a test here fails, mend the reader, and never make the file anew. */
class VersionOneTest {
    static final Path FILE =
            Path.of(System.getProperty("ciga.root"), "ciga-inspector/src/test/resources/version-1.ciga");

    @Test
    void itHasTheTicksThePerceptsAndTheLogThatItWasMadeWith() throws Exception {
        MessageDigest percepts = MessageDigest.getInstance("SHA-256");
        List<String> log = new ArrayList<>();
        for (String line : Recordings.export(FILE)) {
            JsonNode message = Recordings.parse(line);
            if (message.path("type").asText().matches("percepts|released|world")) {
                percepts.update((line + "\n").getBytes(UTF_8));
            }
            message.path("log")
                    .forEach(entry -> log.add(
                            entry.path("tick") + " " + entry.path("kind").asText() + " "
                                    + entry.path("source").asText() + entry.path("got")));
        }

        assertThat(Recordings.summary(FILE))
                .isEqualTo(new Recording.Summary(300, 30, true, true, List.of(), List.of("dolly", "shaun")));
        assertThat(HexFormat.of().formatHex(percepts.digest()))
                .isEqualTo("36d0e85c5096b285ac9f662fee03b13ada4b42c9d43621027e48d4c507f5c7ea");
        assertThat(log)
                .containsExactly(
                        "0 mind dolly",
                        "0 mind shaun",
                        "5 event shaun[\"shaun\"]",
                        "23 act dolly[\"shaun\"]",
                        "24 message dolly[\"shaun\"]",
                        "44 act dolly",
                        "45 message dolly",
                        "250 mind shaun",
                        "270 world ",
                        "270 mind dolly",
                        "270 mind dolly",
                        "300 mind dolly");
    }

    @Test
    void itsSecondKeyframeHasTheMapTheMemoriesAndTheActionsSoFar() throws IOException {
        try (Inspector inspector = Inspector.builder().replay(FILE);
                Tab tab = new Tab(inspector)) {
            tab.ask("'type':'seek','tick':238");
            tab.ask("'type':'observe','body':'dolly'");
            JsonNode scene = tab.await("scene");

            assertThat(scene.path("walls")).hasToString("[[-16.0,-16.0,16.0,-16.0]]");
            assertThat(scene.path("entities").findValuesAsText("id")).containsExactly("dolly", "shaun", "plain");
            assertThat(scene.path("places")).hasToString("[0,-1.588,0,-5.289,null,0,1,0,0,3,null,0,64,-2,0,0,null,0]");
            assertThat(scene.at("/eyes/remembered"))
                    .hasToString(
                            "[{\"id\":\"plain\",\"class\":\"Clover\",\"attributes\":{\"position\":[-2.0,0.0,0.0],\"leaves\":3},\"classes\":[],\"affordances\":[],\"distance\":5.304507,\"last_seen\":23.7}]");
            assertThat(scene.path("actions").findValuesAsText("action"))
                    .hasSize(16)
                    .startsWith("Walk", "Eat", "Bleat");
        }
    }

    @Test
    void itsQueriesAndInstructionsAreThoseOfTheMindThatMadeIt() throws IOException {
        try (Replay replay = Replay.start(FILE, "dolly", new Grazer(1))) {
            replay.stepToEnd();

            assertThat(replay.differences()).isEmpty();
            assertThat(replay.recorded()).hasSize(20);
            assertThat(replay.body().view().can("Action")).isFalse();
        }
    }
}
