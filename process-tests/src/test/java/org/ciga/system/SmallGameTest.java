package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.RefusedException;
import org.ciga.protocol.BodyOffer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One game with a small heap, against which each limit is tried with more than that heap could keep. */
class SmallGameTest {
    private static final String TEXT = "\u4E2D".repeat(60_000);
    private static final String WAIT = "{'type':'act','body':'a','id':'%s','action':'Wait','args':{'seconds':1e9}}";

    private static Jvm game;
    private static InetSocketAddress address;

    private final List<RawClient> clients = new ArrayList<>();

    @BeforeAll
    static void start() throws IOException {
        game = new Jvm(TownProcess.class);
        address = TownProcess.addressOf(game);
    }

    @AfterAll
    static void stop() throws Exception {
        try (Jvm ending = game) {
            ending.finish();
        }
    }

    @AfterEach
    void itStillServesAGoodMind() throws Exception {
        for (RawClient client : clients) {
            client.close();
        }
        try (CognitiveInterface mind = connectWhenThereIsRoom()) {
            Body b = mind.embody("b");
            assertThat(b.act(Acts.lasting("Wait", 0)).await().succeeded()).isTrue();
            b.release();
            while (mind.bodies().stream().anyMatch(BodyOffer::held)) {
                RunningTown.giveWay();
                assertThat(mind.isOpen()).isTrue();
            }
        }
    }

    private static CognitiveInterface connectWhenThereIsRoom() throws IOException {
        while (true) {
            try {
                return CognitiveInterface.connect("localhost", address.getPort());
            } catch (RefusedException full) {
                assertThat(full.code()).isEqualTo("too-many-links");
            }
        }
    }

    private RawClient connected() throws IOException {
        RawClient client = new RawClient(new Socket(), address);
        clients.add(client);
        return client;
    }

    private RawClient holdingA() throws IOException {
        RawClient client = connected();
        client.greet("");
        assertThat(client.outcome("{'type':'embody','body':'a'}")).isEqualTo("ok");
        return client;
    }

    /** Sends on another thread, since the game stops reading a client that does not read. */
    private static CompletableFuture<Void> flood(RawClient client, int times, IntFunction<String> line) {
        return CompletableFuture.runAsync(
                () -> {
                    try {
                        for (int i = 0; i < times; i++) {
                            client.send(line.apply(i));
                        }
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
    }

    /** The codes of so many answers, where "ok" is one. */
    private static Set<String> outcomes(RawClient client, int times, IntFunction<String> line) throws IOException {
        CompletableFuture<Void> sent = flood(client, times, line);
        Set<String> codes = new HashSet<>();
        for (int i = 0; i < times; i++) {
            codes.add(client.next("ok", "error").path("code").asText("ok"));
        }
        sent.join();
        return codes;
    }

    /** The codes of so many rejections. */
    private static Set<String> rejections(RawClient client, int count) throws IOException {
        List<String> codes = new ArrayList<>();
        while (codes.size() < count) {
            codes.addAll(client.next("percepts").path("actions").findValuesAsText("code"));
        }
        return Set.copyOf(codes);
    }

    private static String say(int id, double seconds) {
        return "{'type':'act','body':'a','id':'" + id + "','action':'Say','args':{'seconds':" + seconds
                + "},'intent':{'performative':'inform','content':'" + TEXT + "'}}";
    }

    @Test
    void aLineWithNoEndIsRefused() throws IOException {
        RawClient client = holdingA();
        byte[] part = new byte[1 << 20];
        for (int i = 0; i < 80; i++) {
            client.sendBytes(part);
        }
        assertThat(client.next("error").path("code").asText()).isEqualTo("too-large");
    }

    @Test
    void deepNestingAndMessagesOfEmptyObjectsAreRefused() throws IOException {
        RawClient client = holdingA();
        assertThat(client.outcome("{'a':" + "[".repeat(1_000_000))).isEqualTo("bad-message");
        assertThat(client.outcome("{'a':[" + "{},".repeat(340_000) + "0]}")).isEqualTo("too-large");
        assertThat(outcomes(
                        client,
                        10,
                        i -> "{'type':'spawn','class':'Person','attributes':{'tags':[" + "{},".repeat(65_000) + "0]}}"))
                .containsOnly("cannot-spawn");
    }

    @Test
    void longNamesOfFieldsAndLongRefsAreNotKept() throws IOException {
        RawClient client = holdingA();
        String name = "x".repeat(49_000);
        assertThat(outcomes(client, 1500, i -> "{'" + i + name + "':1}")).containsOnly("bad-message");
        assertThat(outcomes(client, 80, i -> "{'type':'done','body':'a','ref':'" + name.repeat(20) + "'}"))
                .containsOnly("bad-message");
    }

    @Test
    void theLongAnswersToTinyBadMessagesDoNotPileUp() throws IOException {
        RawClient client = holdingA();
        CompletableFuture<Void> sent = flood(client, 1, i -> "1\n".repeat(100_000));
        for (int i = 0; i < 100_000; i++) {
            client.next("error");
        }
        sent.join();
        assertThat(client.outcome("{'type':'done','body':'a','ref':1}")).isEqualTo("ok");
    }

    @Test
    void tooManyActionsAreRejected() throws IOException {
        RawClient client = holdingA();
        CompletableFuture<Void> sent = flood(client, 20_000, i -> WAIT.formatted(i + "x".repeat(240)));
        assertThat(rejections(client, 20_000 - 256)).containsOnly("too-many-actions", "too-fast");
        sent.join();
    }

    @Test
    void actionsThatTakeTooMuchAreRejected() throws IOException {
        RawClient client = holdingA();
        CompletableFuture<Void> sent = flood(client, 600, i -> say(i, 1e9));
        assertThat(rejections(client, 500)).contains("too-many-actions");
        sent.join();
    }

    @Test
    void subscriptionsAreLimitedInCountLengthDepthAndSize() throws IOException {
        RawClient client = holdingA();
        String subscribe = "{'type':'subscribe','body':'a','where':'%s'}";
        assertThat(client.outcome(subscribe.formatted("Door or ".repeat(3000) + "Door")))
                .isEqualTo("bad-subscription");
        assertThat(client.outcome(subscribe.formatted("(".repeat(8000) + "Door" + ")".repeat(8000))))
                .isEqualTo("bad-subscription");
        String wide = IntStream.range(0, 1000).mapToObj(i -> "size = " + i).collect(Collectors.joining(" or "));
        assertThat(outcomes(client, 64, i -> subscribe.formatted(wide))).containsOnly("ok", "too-many-subscriptions");
        assertThat(outcomes(client, 1000, i -> subscribe.formatted("Door")))
                .containsOnly("ok", "too-many-subscriptions");
    }

    @Test
    void spawnedBodiesAreLimited() throws IOException {
        assertThat(outcomes(holdingA(), 5000, i -> "{'type':'spawn','class':'Person'}"))
                .containsOnly("ok", "too-many-bodies");
    }

    @Test
    void aBodyIsReleasedBeforeUnreadSpeechFillsTheHeap() throws IOException {
        RawClient deaf = connected();
        deaf.greet("");
        String listener =
                deaf.ask("{'type':'spawn','class':'Person'}").path("body").asText();
        RawClient speaker = connected();
        speaker.greet("");
        String talker =
                speaker.ask("{'type':'spawn','class':'Person'}").path("body").asText();
        for (int i = 0; i < 600; i++) {
            speaker.send(say(i, 0).replace("'body':'a'", "'body':'" + talker + "'"));
            while (!speaker.next("percepts").path("actions").toString().matches(".*(succeeded|rejected).*")) {
                // Still speaking.
            }
        }
        JsonNode released = deaf.next("released");
        assertThat(released.path("body").asText()).isEqualTo(listener);
        assertThat(released.path("code").asText()).isEqualTo("too-slow");
    }

    @Test
    void aLinkIsClosedBeforeCopiesOfASpeechForItsCrowdFillTheHeap() throws IOException {
        RawClient client = holdingA();
        String talker =
                client.ask("{'type':'spawn','class':'Person'}").path("body").asText();
        outcomes(client, 150, i -> "{'type':'spawn','class':'Person'}");
        flood(client, 8, i -> say(i, 0).replace("'body':'a'", "'body':'" + talker + "'"))
                .join();

        assertThat(client.next("error").path("code").asText()).isEqualTo("too-much-news");
    }

    @Test
    void linksAreLimited() throws IOException {
        Set<String> answers = new HashSet<>();
        for (int i = 0; i < 250; i++) {
            answers.add(connected().greet("").path("code").asText("welcome"));
        }
        assertThat(answers).containsOnly("welcome", "too-many-links");
    }

    @Test
    void theOldestUnfinishedHelloGivesWayToANewOne() throws IOException {
        byte[] start = " ".repeat(16_000).getBytes(StandardCharsets.UTF_8);
        for (int i = 0; i < 600; i++) {
            connected().sendBytes(start);
        }
        assertThat(clients.get(0).read().path("code").asText()).isEqualTo("too-many-links");
        holdingA();
    }
}
