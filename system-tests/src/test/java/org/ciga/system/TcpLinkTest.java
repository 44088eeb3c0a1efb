package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.PhysicalInterface;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How TCP links open and close. */
class TcpLinkTest {
    private static final String HELLO = "{\"type\":\"hello\",\"protocol\":1}";

    private final PhysicalInterface game = Town.game().listen(0).build();

    @BeforeEach
    void addBody() {
        game.add(new Town.Person(0, 0), "a");
    }

    @AfterEach
    void closeGame() {
        game.close();
    }

    @Test
    void aGameListensOnLoopbackByDefault() {
        assertThat(game.address().getAddress().isLoopbackAddress()).isTrue();
    }

    @Test
    void aPortInUseIsNamed() {
        int port = game.address().getPort();
        assertThatThrownBy(() -> Town.game().listen(port).build())
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining(":" + port);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            POST / HTTP/1.1                 | hello-expected | hello
            {'type':'embody','body':'a'}    | hello-expected | hello
            {'type':'hello'}                | hello-expected | 'protocol' is missing
            {'type':'hello','protocol':2}   | wrong-protocol | protocol 1, and the mind asked for 2
            """)
    void aLinkThatDoesNotOpenWithAValidHelloIsClosedAndNothingAfterItCounts(String first, String code, String mentions)
            throws IOException {
        try (RawClient client = new RawClient(game)) {
            client.send(first + "\n" + HELLO + "\n{'type':'embody','body':'a'}");

            JsonNode error = client.read();
            assertThat(error.path("code").asText()).isEqualTo(code);
            assertThat(error.path("message").asText()).contains(mentions);
            assertThat(client.read()).isNull();
            RawClient.holding(game, "a").close();
        }
    }

    @Test
    void aByteOrderMarkBlankLinesCrlfAndAMissingLastLineEndingAreFine() throws IOException {
        try (RawClient client = new RawClient(game)) {
            String text = "\uFEFF\r\n \t\r\n\uFEFF" + HELLO + "\r\n\r\n{\"type\":\"embody\",\"ref\":1,\"body\":\"a\"}";
            client.socket.setTcpNoDelay(true);
            for (byte octet : text.getBytes(StandardCharsets.UTF_8)) {
                client.sendBytes(new byte[] {octet});
            }
            client.socket.shutdownOutput();

            assertThat(client.read().path("type").asText()).isEqualTo("welcome");
            assertThat(client.read().path("type").asText()).isEqualTo("ok");
        }
    }

    @Test
    void aClientThatHasStoppedSendingStillGetsItsStatusesAndAnswers() throws IOException {
        try (RawClient watcher = RawClient.welcomed(game);
                RawClient client = RawClient.holding(game, "a")) {
            client.send("{'type':'act','body':'a','id':'m1','action':'Nope'}");
            client.socket.shutdownOutput();
            watcher.next("offered");
            assertThat(watcher.next("offered").has("held")).isFalse();
            game.update(Rig.TICK);

            assertThat(client.next("percepts").at("/actions/0/status").asText()).isEqualTo("rejected");
            assertThat(client.read().path("code").asText()).isEqualTo("link-closed");
            assertThat(client.read()).isNull();
        }
    }

    @Test
    void aMessageAtTheSizeLimitPassesAndALongerOneClosesTheLinkWithAnError() throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            String abort = "{'type':'abort','ref':2,'body':'a','id':'m'}";
            String atLimit = abort + " ".repeat((1 << 20) - abort.length());
            assertThat(client.ask(atLimit).path("type").asText()).isEqualTo("ok");

            assertThat(client.ask(atLimit + " ".repeat(3 << 20)).path("code").asText())
                    .isEqualTo("too-large");
            assertThat(client.read()).isNull();
            RawClient.holding(game, "a").close();
        }
    }

    @Test
    void aBadBinaryMessageGetsAnErrorAndAnOversizedOneIsRefusedByItsLengthAlone() throws IOException {
        try (RawClient client = new RawClient(game)) {
            DataOutputStream out = new DataOutputStream(client.socket.getOutputStream());
            out.writeInt(0xC1434947);
            for (byte[] message : List.of(
                    ("\0" + HELLO).getBytes(StandardCharsets.UTF_8), new byte[] {3, 1}, new byte[] {9}, new byte[0])) {
                out.writeInt(message.length);
                out.write(message);
            }
            out.writeInt(Integer.MAX_VALUE);

            String answers = new String(client.socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(answers)
                    .containsSubsequence(
                            "welcome", "counts more items", "must be of kind", "must be of kind", "too-large");
        }
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aGameWithATokenLetsInOnlyThoseWhoGiveIt(Encoding encoding) throws IOException {
        try (PhysicalInterface guarded = Town.game().listen(0).token("sesame").build()) {
            int port = guarded.address().getPort();
            Connector connector = CognitiveInterface.connector().encoding(encoding);

            assertThatThrownBy(() -> connector.connect("localhost", port))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("has none");
            assertThatThrownBy(() -> connector.token("sesamE").connect("localhost", port))
                    .hasMessageContaining("has another");
            try (CognitiveInterface mind = connector.token("sesame").connect("localhost", port)) {
                assertThat(mind.isOpen()).isTrue();
            }
        }
    }

    @Test
    void anAddressThatCannotBeDialledFailsAtOnce() {
        assertThatThrownBy(() -> CognitiveInterface.connector()
                        .timeout(ChronoUnit.FOREVER.getDuration())
                        .connect("localhost", 70_000))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("port out of range");
    }

    @Test
    void theWaitForAnOfferEndsWithTheLink() throws Exception {
        try (CognitiveInterface mind = CognitiveInterface.connect(game.endpoint())) {
            game.close();

            assertThat(mind.awaitOffer("nobody", ChronoUnit.FOREVER.getDuration()))
                    .isEmpty();
        }
    }

    @Test
    void aTimeoutThatNoGameCouldMeetIsRefused() {
        for (Duration limit : new Duration[] {Duration.ZERO, Duration.ofSeconds(-1)}) {
            assertThatThrownBy(() -> CognitiveInterface.connector().timeout(limit))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessage("a timeout must be above zero, not " + limit);
        }
    }

    @Test
    void aMindThatFindsNoGameIsToldWhere() {
        int port = game.address().getPort();
        game.close();
        assertThatThrownBy(() -> CognitiveInterface.connector()
                        .retryFor(Duration.ofMillis(50))
                        .connect("localhost", port))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("localhost:" + port)
                .hasMessageNotContaining("127.0.0.1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'welcome','protocol':2} | the game speaks protocol 2, and this mind speaks 1
            HTTP/1.1 400 Bad Request        | no valid CIGA message
            """)
    void aMindThatReachesSomethingElseIsToldWhatDiffers(String answer, String mentions) throws Exception {
        try (ServerSocket other = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            CompletableFuture<Void> served = CompletableFuture.runAsync(() -> {
                try (Socket socket = other.accept()) {
                    socket.getOutputStream().write((answer.replace('\'', '"') + "\n").getBytes(StandardCharsets.UTF_8));
                    socket.getInputStream().readAllBytes();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });

            assertThatThrownBy(() -> CognitiveInterface.connector()
                            .encoding(Encoding.JSON)
                            .connect("localhost", other.getLocalPort()))
                    .hasMessageContaining(mentions);
            served.get();
        }
    }
}
