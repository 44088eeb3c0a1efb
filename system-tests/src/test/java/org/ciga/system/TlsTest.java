package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javax.net.ssl.SSLContext;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.transport.Encoding;
import org.ciga.transport.Tls;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TlsTest {
    @TempDir
    static Path folder;

    private static Identity authority;
    private static Identity server;
    private static Identity stranger;

    @BeforeAll
    static void makeCertificates() throws Exception {
        authority = Identity.create(folder, "authority", "EC", null);
        server = Identity.create(folder, "localhost", "EC", authority);
        stranger = Identity.create(folder, "stranger", "EC", null);
    }

    private static PhysicalBuilder secure(Identity shown) throws IOException {
        return Town.game().listen(0).tls(Tls.identity(shown.certificate(), shown.key()));
    }

    private static Connector trusting(Identity trusted) throws IOException {
        return CognitiveInterface.connector().tls(Tls.trusting(trusted.certificate()));
    }

    private static CognitiveInterface connect(Connector connector, PhysicalInterface game) throws IOException {
        return connector.connect("localhost", game.address().getPort());
    }

    private static RawClient raw(PhysicalInterface game) throws IOException {
        return new RawClient(
                Tls.trusting(authority.certificate()).getSocketFactory().createSocket(), game.address());
    }

    @ParameterizedTest
    @CsvSource({"BINARY, EC", "JSON, RSA", "BINARY, Ed25519"})
    void aMindActsOverTlsAndHearsTheGamesLastWords(Encoding encoding, String algorithm) throws Exception {
        PhysicalBuilder builder = secure(Identity.create(folder, "localhost", algorithm, authority))
                .token("sesame");
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, builder, "a");
                CognitiveInterface mind =
                        connect(trusting(authority).encoding(encoding).token("sesame"), town.game)) {
            town.person("a").animation = "x".repeat(60_000);
            Body a = mind.embody("a");
            ActionHandle waiting = town.start(a, Acts.lasting("Wait", 1e9));
            town.runUntil(() -> !a.view().isEmpty());
            assertThat(a.view().self().text("animation")).hasSize(60_000);

            town.game.close();

            assertThat(waiting.await().cause().orElseThrow().code()).isEqualTo("game-closed");
            assertThat(mind.awaitClose().code()).isEqualTo("game-closed");
        }
    }

    @Test
    void aMindThatClosesFreesItsBody() throws Exception {
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, secure(server), "a")) {
            try (CognitiveInterface mind = connect(trusting(authority), town.game)) {
                mind.embody("a");
                town.runUntil(() -> town.minds.bodies().get(0).held());
            }
            town.runUntil(() -> !town.minds.bodies().get(0).held());
        }
    }

    @Test
    void aClientThatHasStoppedSendingStillGetsItsStatuses() throws Exception {
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, secure(server), "a");
                RawClient client = raw(town.game)) {
            client.greet("");
            client.send("{'type':'embody','body':'a'}");
            client.sendBytes("{\"type\":\"act\",\"body\":\"a\",\"id\":\"m1\",\"action\":\"Nope\"}"
                    .getBytes(StandardCharsets.UTF_8));
            client.socket.shutdownOutput();

            assertThat(town.runUntil(CompletableFuture.supplyAsync(client::readToEnd))
                            .toString())
                    .containsSubsequence("rejected", "link-closed");
        }
    }

    @Test
    void aRefusalArrivesThoughTheClientGoesOnSending() throws Exception {
        try (PhysicalInterface game = secure(server).build();
                RawClient client = raw(game)) {
            client.greet("");
            assertThat(client.outcome("x".repeat(3 << 20))).isEqualTo("too-large");
            assertThat(client.read()).isNull();
        }
    }

    @Test
    void aCertificateForAnotherNameOrFromAnotherAuthorityIsRefused() throws Exception {
        try (PhysicalInterface game = secure(server).build()) {
            assertThatThrownBy(() -> trusting(authority)
                            .connect("127.0.0.1", game.address().getPort()))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining("for another host name");
            assertThatThrownBy(() -> connect(trusting(stranger), game))
                    .hasMessageContaining("does not trust the game's");
        }
        try (PhysicalInterface game =
                secure(Identity.create(folder, "elsewhere", "EC", authority)).build()) {
            assertThatThrownBy(() -> connect(trusting(authority), game)).hasMessageContaining("for another host name");
        }
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void eachSideIsToldIfOnlyOneUsesTls(Encoding encoding) throws Exception {
        try (PhysicalInterface secure = secure(server).build();
                PhysicalInterface plain = Town.game().listen(0).build()) {
            assertThatThrownBy(() -> connect(CognitiveInterface.connector().encoding(encoding), secure))
                    .isInstanceOfSatisfying(
                            RefusedException.class,
                            refusal -> assertThat(refusal.code()).isEqualTo("tls-required"));
            assertThatThrownBy(() -> connect(trusting(authority).encoding(encoding), plain))
                    .hasMessageContaining("the game does not use TLS");
        }
    }

    @Test
    void aGameThatRequiresClientCertificatesLetsInOnlyThoseThatItTrusts() throws Exception {
        assertThatThrownBy(() -> Town.game().requireClientCertificates().build())
                .hasMessageContaining("needs tls");
        SSLContext pupil = Identity.create(folder, "pupil", "EC", authority).trusting(authority);
        try (PhysicalInterface game = Town.game()
                        .listen(0)
                        .tls(server.trusting(authority))
                        .requireClientCertificates()
                        .build();
                PhysicalInterface trustingNoOne =
                        secure(server).requireClientCertificates().build()) {
            assertThatThrownBy(() -> connect(trusting(authority), game))
                    .hasMessageContaining("asks for a client certificate");
            assertThatThrownBy(() -> connect(CognitiveInterface.connector().tls(stranger.trusting(authority)), game))
                    .hasMessageContaining("asks for a client certificate");
            assertThatThrownBy(() -> connect(CognitiveInterface.connector().tls(pupil), trustingNoOne))
                    .hasMessageContaining("asks for a client certificate");
            try (CognitiveInterface mind =
                    connect(CognitiveInterface.connector().tls(pupil), game)) {
                assertThat(mind.isOpen()).isTrue();
            }
        }
    }

    @Test
    void theTimeToSayHelloCoversTheHandshake() throws Exception {
        try (PhysicalInterface game = secure(server)
                        .limits(limits -> limits.helloTimeout(Duration.ofMillis(100)))
                        .build();
                RawClient client = new RawClient(game)) {
            client.sendBytes(new byte[] {22, 3, 3, 1});
            assertThat(client.socket.getInputStream().readAllBytes()).hasSizeLessThan(100);
        }
    }

    @Test
    void certificatesAndKeyMayShareAFileAndAWrongFileIsNamed() throws Exception {
        Path both = Files.writeString(
                folder.resolve("both.pem"),
                "\uFEFFnotes\r\n" + Files.readString(server.key()) + Files.readString(server.certificate()));
        try (PhysicalInterface game =
                Town.game().listen(0).tls(Tls.identity(both, both)).build()) {
            connect(trusting(authority), game).close();
        }
        assertThatThrownBy(() -> Tls.trusting(folder.resolve("none.pem")))
                .hasMessageContainingAll("no file", "none.pem");
        assertThatThrownBy(() -> Tls.trusting(server.key())).hasMessageContaining("key.pem has no certificate");
        assertThatThrownBy(() -> Tls.identity(both, server.certificate()))
                .hasMessageContaining("cert.pem has no unencrypted");
        assertThatThrownBy(() -> Tls.identity(both, stranger.key()))
                .hasMessageContaining("not that of the first certificate");
    }
}
