package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.SocketException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.leakcheck.LeakCheck;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.acting.Actions;
import org.ciga.system.MockGame.Frame;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mind with a small heap, to which mock games send what is wrong, or more than that heap could keep. */
class SmallMindTest {
    private static final String OVER = "more than the mind's memory limit allows: ";
    private static final String CLOSED = "the game closed the link";
    private static final String TEXT = "x".repeat(60_000);
    private static final String PERCEPTS = "{'type':'percepts','body':'a','tick':1,'time':0,";
    private static final long LABELLED =
            1L << Town.SCHEMA.concept("Chair").attribute("label").index();

    private static Jvm mind;

    /** For each line with an encoding and a port, takes every person there, and prints how the link ended. */
    static final class MindProcess {
        private MindProcess() {}

        public static void main(String[] args) throws Exception {
            LeakCheck.start();
            for (Scanner in = new Scanner(System.in, StandardCharsets.UTF_8); in.hasNext(); ) {
                Connector connector =
                        CognitiveInterface.connector().retryFor(Duration.ZERO).encoding(Encoding.valueOf(in.next()));
                try (CognitiveInterface link = connector.connect("localhost", in.nextInt())) {
                    link.embodyAll(Map.of("Person", body -> body.onEvent("Waved", wave -> body.act("Wait", Map.of()))));
                    System.out.println(link.awaitClose().message());
                } catch (IOException e) {
                    System.out.println(e.getMessage());
                }
            }
            LeakCheck.verify();
        }
    }

    private interface Script {
        void play(MockGame game) throws IOException;
    }

    private interface Step {
        void play(MockGame game, int round) throws IOException;
    }

    @BeforeAll
    static void start() throws IOException {
        mind = new Jvm(MindProcess.class);
    }

    @AfterAll
    static void itStillPlaysARealGame() throws Exception {
        try (Jvm ending = mind) {
            AtomicBoolean acted = new AtomicBoolean();
            PhysicalBuilder builder = Town.bridges().action("Wait", call -> Actions.instant(() -> acted.set(true)));
            try (RunningTown town = new RunningTown(Link.IN_PROCESS, builder, "a")) {
                ending.writeLine("BINARY " + town.game.address().getPort());
                town.runUntil(() -> {
                    town.game.emit("Waved", town.person("a"));
                    return acted.get() || !ending.isAlive();
                });
            }
            assertThat(acted).isTrue();
            ending.readLine();
            ending.finish();
        }
    }

    private static String endOf(Encoding encoding, Script script) throws IOException {
        try (MockGame game = new MockGame(encoding)) {
            mind.writeLine(encoding + " " + game.port());
            game.accept();
            try {
                script.play(game);
                game.finish();
            } catch (SocketException hungUp) {
                // The mind says why.
            }
            return mind.readLine();
        }
    }

    private static String endOf(Encoding encoding, int rounds, Step step) throws IOException {
        return endOf(encoding, game -> {
            game.giveBody("real-time");
            for (int round = 0; round < rounds; round++) {
                step.play(game, round);
            }
        });
    }

    private static String endOf(Frame... frames) throws IOException {
        return endOf(Encoding.BINARY, frames.length, (game, round) -> game.send(frames[round]));
    }

    /** Ends a frame's states, and starts the section of the body a with these flags. */
    private static Frame section(Frame frame, boolean opens, int flags) {
        frame.u(0, 2, flags | (opens ? 1 : 0));
        return opens ? frame.text("a") : frame;
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aHugeWelcomeOneOfEmptyObjectsAndASecondOneCloseTheLink(Encoding encoding) throws IOException {
        assertThat(endOf(encoding, game -> game.send(" ".repeat(70 << 20)))).contains(OVER + "a message has more than");
        assertThat(endOf(encoding, game -> game.send("{'a':[" + "{},".repeat(600_000) + "0]}")))
                .contains(OVER + "a message has too many");
        assertThat(endOf(encoding, 1, (game, round) -> game.welcome("real-time")))
                .contains("a second welcome");
    }

    @Test
    void partsWithNoLastCloseTheLink() throws IOException {
        assertThat(endOf(Encoding.BINARY, 100, (game, round) -> game.send(2, new byte[1 << 20])))
                .contains(OVER + "a frame");
        String part = PERCEPTS + "'more':true,'objects':[" + "{},".repeat(10_000) + "{}]}";
        assertThat(endOf(Encoding.JSON, 1000, (game, round) -> game.send(part)))
                .contains(OVER + "the parts of a batch");
    }

    @Test
    void offersWithNoEndCloseTheLink() throws IOException {
        String offer = "{'type':'offered','class':'%s','id':'%s'}";
        assertThat(endOf(Encoding.JSON, 1_000_000, (game, round) -> game.send(offer.formatted("Door", round))))
                .contains(OVER + "the bodies");
        assertThat(endOf(Encoding.JSON, 1_000_000, (game, round) -> game.send(offer.formatted("Person", "b"))))
                .contains(OVER + "the bodies");
    }

    @Test
    void objectsWithNoEndCloseTheLink() throws IOException {
        assertThat(endOf(Encoding.BINARY, 1000, (game, round) -> {
                    Frame frame = new Frame()
                            .u((round * 1000L + 1) << 2 | 1)
                            .text("o")
                            .u(1, Town.SCHEMA.concept("Chair").index(), 0);
                    IntStream.range(1, 1000)
                            .forEach(i -> frame.declare("o", "Chair").u(0));
                    game.send(frame.u(0));
                }))
                .contains(OVER + "the objects in view");
        assertThat(endOf(
                        Encoding.JSON,
                        1000,
                        (game, round) -> game.send(PERCEPTS + "'objects':["
                                + IntStream.range(0, 1000)
                                        .mapToObj(i -> "{'id':'" + round + "." + i
                                                + "','change':'appeared','class':'Chair','generation':1}")
                                        .collect(Collectors.joining(","))
                                + "]}")))
                .contains(OVER + "the objects in view");
    }

    @Test
    void longTextsOnObjectsThatAreOnlyRememberedCloseTheLink() throws IOException {
        assertThat(endOf(Encoding.BINARY, 2000, (game, round) -> {
                    Frame frame = new Frame()
                            .declare("o" + round, "Chair")
                            .u(LABELLED)
                            .text(TEXT);
                    game.send(section(frame, round == 0, 8).u(1 << 2, LABELLED, 1 << 2 | 2, 0));
                }))
                .contains(OVER + "the objects in view");
        String passing =
                "'objects':[{'id':'%1$d','change':'appeared','class':'Chair','generation':1,'attributes':{'label':'%2$s'}},"
                        + "{'id':'%1$d','change':'disappeared'}]}";
        assertThat(endOf(Encoding.JSON, 2000, (game, round) -> game.send(PERCEPTS + passing.formatted(round, TEXT))))
                .contains(OVER + "the objects in view");
    }

    @Test
    void countsThatHaveNoBytesOrTooFewCloseTheLink() throws IOException {
        long tagged = 1L << Town.SCHEMA.concept("Chair").attribute("tags").index();
        assertThat(endOf(new Frame().declare("o", "Chair").u(tagged, Integer.MAX_VALUE)))
                .contains("counts more items");
        Frame emptyTexts = new Frame().declare("o", "Chair").u(tagged, 1_800_000);
        emptyTexts.writeBytes(new byte[1_800_001]);
        assertThat(endOf(emptyTexts)).contains(OVER + "a message has too many");
    }

    @Test
    void numbersThatSkipOrAreGivenTwiceCloseTheLink() throws IOException {
        assertThat(endOf(new Frame().u(1L << 32 | 1))).contains("has not declared");
        assertThat(endOf(new Frame().u(0, 1L << 31, 1))).contains("skips to body number");
        assertThat(endOf(section(new Frame(), true, 0).u(2, 1).text("b")))
                .contains("more bodies than the mind has asked for");
        assertThat(endOf(
                        Encoding.JSON,
                        2,
                        (game, round) -> game.send(PERCEPTS.replace("'a'", "'" + round + "'") + "'objects':[]}")))
                .contains("more bodies than the mind has asked for");
        assertThat(endOf(
                        section(new Frame().declare("o", "Chair").u(0), true, 8).u(1 << 2, 0, 0),
                        section(new Frame().declare("o", "Door").u(0), false, 2)))
                .contains("declares object number 0 anew, though it is in view");
    }

    @ParameterizedTest
    @ValueSource(strings = {"real-time", "lock-step"})
    void largeEventsThatNoOneReadsAreDroppedAndTheLinkStays(String clock) throws IOException {
        String event = "'events':[{'class':'Exploded','attributes':{'flash':'" + TEXT + "'},'tick':1,'time':0}]}";
        assertThat(endOf(Encoding.JSON, game -> {
                    game.giveBody(clock);
                    for (int i = 0; i < 1500; i++) {
                        game.send(PERCEPTS + event);
                    }
                }))
                .isEqualTo(CLOSED);
    }

    @Test
    void aGameThatNeverWelcomesIsGivenUpOn() throws IOException {
        try (MockGame game = new MockGame(Encoding.BINARY)) {
            assertThatThrownBy(() -> CognitiveInterface.connector()
                            .timeout(Duration.ofMillis(200))
                            .connect("localhost", game.port()))
                    .hasMessageContaining("no welcome came within 200 ms");
        }
    }
}
