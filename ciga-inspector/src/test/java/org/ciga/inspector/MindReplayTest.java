package org.ciga.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.Instruction;
import org.ciga.testing.Playtest;
import org.ciga.testing.Replay;
import org.ciga.transport.recording.Given;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MindReplayTest {
    @TempDir
    static Path folder;

    private static Path file;

    @BeforeAll
    static void record() {
        file = Recordings.grazing(folder.resolve("grazing.ciga"), 200);
    }

    private static List<String> told(List<Given> instructions) {
        return instructions.stream().map(Given::toString).toList();
    }

    private static String ending(Replay replay) {
        replay.stepToEnd();
        return replay.body().released().toCompletableFuture().join().code();
    }

    @Test
    void aMindAnExportAndAPageAllLearnWhatTheGameHadNoCodeFor() throws Exception {
        try (Replay replay = Replay.start(file, "dolly", me -> {})) {
            replay.stepTo(1);
            assertThat(replay.body().view().can("Walk")).isTrue();
            assertThat(replay.body().view().can("Action")).isFalse();
        }
        String names = "[\"Action\",\"Query\"]";
        assertThat(Recordings.parse(Recordings.export(file).get(0)).get("unimplemented"))
                .hasToString(names);
        try (Inspector inspector = Inspector.builder().replay(file);
                Tab tab = new Tab(inspector)) {
            assertThat(tab.await("welcome").get("unimplemented")).hasToString(names);
        }
    }

    @Test
    void aMindThatIsReplayedAgainstItsOwnRecordingGivesTheSameInstructionsInTheSameTicks() throws IOException {
        try (Replay replay = Replay.start(file, "dolly", new Grazer(1))) {
            replay.stepTo(1);
            assertThat(replay.body().view().objects("Clover"))
                    .extracting(each -> each.id())
                    .containsExactly("plain", "lucky");

            assertThat(ending(replay)).isEqualTo("game-closed");
            assertThat(replay.differences()).isEmpty();
            assertThat(told(replay.given()))
                    .hasSizeGreaterThan(10)
                    .startsWith(told(replay.recorded()).toArray(String[]::new));
            assertThat(told(replay.recorded())).hasSizeGreaterThan(10).contains("Eat{target=lucky} in tick 21");
            assertThat(replay.step()).isFalse();
        }
    }

    @Test
    void feedbackFindsAnInstructionWhoseIdHasChangedAndAnUnrecordedOneGetsNone() throws IOException {
        List<ActionHandle> extra = new ArrayList<>();
        Mind chatty = me -> {
            extra.add(me.act(Grazer.bleat("good morning")));
            new Grazer(1).start(me);
        };
        try (Replay replay = Replay.start(file, "dolly", chatty)) {
            replay.stepTo(150);

            assertThat(extra.get(0).isDone()).isFalse();
            assertThat(replay.differences())
                    .singleElement()
                    .asString()
                    .startsWith("only this mind gave Bleat")
                    .contains("good morning");
            extra.get(0).abort();
            replay.step();
            assertThat(replay.aborted()).extracting(Given::id).containsExactly("m1");
        }
    }

    @Test
    void whereAChangedMindPartsFromTheRecordedOneIsToldFirst() throws IOException {
        try (Replay replay = Replay.start(file, "dolly", new Grazer(2))) {
            replay.stepToEnd();

            assertThat(replay.differences().subList(0, 2))
                    .anyMatch(text -> text.startsWith("only this mind gave Walk"))
                    .anyMatch(text -> text.startsWith("only the recorded mind gave Walk"));
        }
    }

    @Test
    void aQueryGetsTheRecordedReplyOrFailsAsNotRecorded() throws IOException {
        List<String> replies = new ArrayList<>();
        Mind nosy = me -> {
            me.next();
            for (String clover : List.of("far", "lucky", "plain")) {
                var result = me.ask("Sniff", Map.of("target", clover)).await();
                replies.add(result.failure().map(why -> why.code()).orElse(result.toString()));
            }
        };
        try (Replay replay = Replay.start(file, "dolly", nosy)) {
            replay.stepTo(2);

            assertThat(replies).hasSize(3).startsWith("not-recorded").endsWith("scentless");
            assertThat(replies.get(1)).contains("sweet", "true");
            assertThat(replay.differences().get(0)).startsWith("only this mind asked Sniff");
        }
    }

    @Test
    void eventsAndMessagesComeInTheirTicks() throws IOException {
        List<String> heard = new ArrayList<>();
        Mind listener = me -> {
            me.onEvent("Thundered", event -> heard.add("thunder " + me.view().tick()));
            me.onMessage(message -> heard.add(
                    message.intent().text().orElseThrow() + " " + me.view().tick()));
        };
        try (Replay replay = Replay.start(file, "shaun", listener)) {
            replay.stepTo(30);
        }
        assertThat(heard).containsExactly("thunder 5", "I ate lucky 24");
    }

    @Test
    void aRealTimeRecordingIsReplayedTickByTickToo() throws Exception {
        Path live = folder.resolve("live.ciga");
        CountDownLatch bleats = new CountDownLatch(1);
        try (RunningMeadow game = new RunningMeadow(b -> b.record(live));
                CognitiveInterface link = CognitiveInterface.connect("127.0.0.1", game.port)) {
            link.embody("shaun", me -> me.onMessage(message -> bleats.countDown()));
            link.embody("dolly", new Grazer(1));
            bleats.await();
        }
        List<List<String>> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            try (Replay replay = Replay.start(live, "dolly", new Grazer(1))) {
                replay.stepToEnd();
                runs.add(told(replay.given()));
            }
        }
        assertThat(runs.get(0)).isEqualTo(runs.get(1)).anyMatch(text -> text.contains("I ate lucky"));
    }

    @Test
    void aLaterMindIsPickedByTickAndTheGamesOwnInstructionsAreNotItsOwn() throws IOException {
        Path shifts = folder.resolve("shifts.ciga");
        Meadow meadow = new Meadow();
        Mind brief = me -> {
            me.act("Walk", Map.of("destination", new Vec3(0, 0, 1))).await();
            me.release();
        };
        try (Playtest test = Playtest.start(meadow.describe().record(shifts))) {
            meadow.populate(test.game());
            Body first = test.embody("dolly", brief);
            test.stepUntil("the first mind has left", () -> !first.isActive());
            test.embody("dolly", new Grazer(3));
            test.game().embodiment(meadow.dolly).perform(Instruction.of("Bleat"));
            test.step(40);
            test.game().newWorld(() -> meadow.populate(test.game()));
            test.step(40);
        }
        try (Replay first = Replay.start(shifts, "dolly", brief);
                Replay second = Replay.start(shifts, "dolly", new Grazer(3), 3, Duration.ofSeconds(20))) {
            assertThat(List.of(ending(first), ending(second))).containsExactly("released", "game-closed");
            assertThat(first.differences()).isEmpty();
            assertThat(second.differences()).isEmpty();
            assertThat(second.tick()).isGreaterThan(80);
        }
    }

    @Test
    void aMindThatLetsGoTooSoonIsToldSo() throws IOException {
        try (Replay replay = Replay.start(file, "shaun", Body::release)) {
            assertThat(replay.step()).isFalse();
            assertThat(replay.differences()).containsExactly("only this mind let go of its body in tick 0");
        }
    }

    @Test
    void aCutRecordingEndsTheHolding() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Path cut = Files.write(folder.resolve("cut.ciga"), Arrays.copyOf(bytes, bytes.length - 1000));
        try (Replay replay = Replay.start(cut, "dolly", new Grazer(1))) {
            assertThatThrownBy(() -> replay.stepTo(200)).hasMessageContaining("the recording ends with tick");
            assertThat(ending(replay)).isEqualTo("recording-ended");
            assertThat(replay.differences()).isEmpty();
        }
    }

    @Test
    void aMindThatThrowsOrHangsFailsTheTestAndAnUnknownBodyIsNamed() throws IOException {
        try (Replay replay = Replay.start(
                file,
                "dolly",
                me -> me.act(
                        "Eat", Map.of("target", me.next().view().object("wolf").orElseThrow())))) {
            assertThatThrownBy(replay::step).isInstanceOf(AssertionError.class).hasMessageContaining("NoSuchElement");
        }
        CountDownLatch never = new CountDownLatch(1);
        assertThatThrownBy(() -> Replay.start(file, "dolly", me -> never.await(), 0, Duration.ofMillis(50)))
                .hasMessageContaining("has not ended its turn");
        never.countDown();
        assertThatThrownBy(() -> Replay.start(file, "lucky", me -> {}))
                .hasMessageContaining("no mind takes the body 'lucky'");
    }
}
