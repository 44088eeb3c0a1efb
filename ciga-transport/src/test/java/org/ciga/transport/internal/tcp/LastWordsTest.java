package org.ciga.transport.internal.tcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.junit.jupiter.api.Test;

/** A process that exits with percepts unread resets its connection, just after it has said goodbye. */
class LastWordsTest implements Game {
    private final Schema schema = Ontologies.parse(
            "<urn:test#Crate> <http://www.w3.org/2000/01/rdf-schema#subClassOf> <urn:ciga:core#Object> .");
    private final Socket mind = new Socket();
    private final CompletableFuture<Ending> ending = new CompletableFuture<>();

    @Test
    void aGoodbyeIsReadThoughAWriteHasFailedFirst() throws Exception {
        Duration patience = Duration.ofSeconds(30);
        InetSocketAddress anyPort = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        try (TcpServer server = new TcpServer(new Door(anyPort, null, false, patience, patience, patience), this);
                mind) {
            mind.connect(server.address());
            mind.setSoLinger(true, 0);
            mind.setTcpNoDelay(true);
            say("{\"type\":\"hello\",\"protocol\":1}");

            assertThat(ending).succeedsWithin(patience).isEqualTo(Ending.LEFT);
        }
    }

    private void say(String line) throws IOException {
        mind.getOutputStream().write((line + "\n").getBytes(UTF_8));
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public Receiver accept(LinkToMind link) {
        return new Receiver() {
            /** This is the server's thread, which writes what is sent here before it reads again. */
            @Override
            public void receive(ToGame hello) {
                try (mind) {
                    say("{\"type\":\"bye\"}");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                link.send(new ToMind.NewWorld(2));
            }

            @Override
            public boolean isWelcomed() {
                return true;
            }

            @Override
            public void refuse(ToMind.Refused error) {
                ending.completeExceptionally(new AssertionError(error));
            }

            @Override
            public boolean hasRunSinceLastAsked() {
                return true;
            }

            @Override
            public void closed(Ending how) {
                ending.complete(how);
            }
        };
    }
}
