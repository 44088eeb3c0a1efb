package org.ciga.pekko;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(180)
class SingleNodeTest {
    private final Nodes nodes = new Nodes();
    private final List<String> started = new CopyOnWriteArrayList<>();

    @AfterEach
    void close() {
        nodes.close();
    }

    private long startsOf(String seat) {
        return started.stream().filter(seat::equals).count();
    }

    @Test
    void withNoConfigurationOneNodeDrivesAGame() throws Exception {
        try (Mill mill = new Mill(5)) {
            int port = mill.port();
            mill.add("tom", "Cat", 0);
            MindFactory minds = seat -> seat.type().name().equals("Miller") ? new Miller("here") : null;
            MindNode node = MindNode.builder(minds).game("localhost", port).start();
            try (node) {
                mill.runUntilGrindingOn("here");
                mill.runUntil(() -> node.minds() == 5);
            }
            mill.assertEachSackWasBegunOnceAndInOrder();
            mill.runUntil(() -> mill.released.size() == 5);
        }
    }

    @Test
    void eachBodyOfEachGameHasOneMindForAsLongAsBothWantThat() throws Exception {
        try (Mill north = new Mill(1);
                Mill south = new Mill(1);
                CognitiveInterface person = CognitiveInterface.connect(north.game.endpoint())) {
            north.add("driven", "Cat", 0);
            Body driven = person.embody("driven");
            MindNode node = nodes.start(MindNode.builder(seat -> me -> {
                        started.add(seat.game() + " " + seat.id());
                        seat.loadState(Long.class).save(1L);
                        if (seat.id().equals("quitter")) {
                            me.release();
                        } else if (seat.id().equals("clumsy") && startsOf("north clumsy") == 1) {
                            throw new IllegalStateException("as the test expects");
                        }
                    })
                    .game("north", "localhost", north.port(), CognitiveInterface.connector())
                    .game("south", "localhost", south.port(), CognitiveInterface.connector()));
            north.add("quitter", "Cat", 0);
            north.add("clumsy", "Cat", 0);
            Mill.Creature mayfly = north.add("mayfly", "Cat", 0);
            south.runUntil(() -> startsOf("south m0") == 1);
            north.runUntil(() -> startsOf("north clumsy") == 2 && startsOf("north quitter") == 1 && node.minds() == 4);
            assertThat(driven.isActive()).isTrue();

            north.game.remove(mayfly);
            north.runUntil(() -> node.minds() == 3);
            north.add("mayfly", "Cat", 0);
            driven.release();
            north.runUntil(() -> node.minds() == 5 && started.size() == 8);
            assertThat(started)
                    .containsExactlyInAnyOrder(
                            "south m0",
                            "north m0",
                            "north quitter",
                            "north clumsy",
                            "north clumsy",
                            "north mayfly",
                            "north mayfly",
                            "north driven");
        }
    }

    @Test
    void aFactoryThatThrowsAnErrorIsAskedAgain() throws Exception {
        try (Mill mill = new Mill(3)) {
            nodes.start(MindNode.builder(seat -> {
                        started.add(seat.id());
                        if (started.size() == 1) {
                            throw new NoClassDefFoundError("as the test expects");
                        }
                        return new Miller("a");
                    })
                    .game("localhost", mill.port()));
            mill.runUntilGrindingOn("a");
        }
    }

    @Test
    void aGameThatClosesAndComesBackGetsMindsAgain() throws Exception {
        int port;
        MindNode node;
        try (Mill first = new Mill(3)) {
            port = first.port();
            node = nodes.start(MindNode.builder(seat -> new Miller("a")).game("localhost", port));
            first.runUntilGrindingOn("a");
        }
        try (Mill second = new Mill(4, game -> game.listen(port))) {
            second.runUntilGrindingOn("a");
            second.runUntil(() -> node.minds() == 4);
            second.assertEachSackWasBegunOnceAndInOrder();
        }
    }

    @Test
    void aNodeThatCannotStartSaysWhy() throws Exception {
        try (Mill mill = new Mill(1, game -> game.tokens(Tokens.of(Token.of("secret"))));
                ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> nodes.start(idle().game("localhost", mill.port())))
                    .isInstanceOf(RefusedException.class)
                    .hasMessageContaining("token");
            assertThatThrownBy(() -> nodes.start(
                            idle().game("localhost", mill.port()).listen("127.0.0.1", taken.getLocalPort())))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(String.valueOf(taken.getLocalPort()));
        }
    }

    @Test
    void wrongChoicesAreRefusedBeforeAnythingStarts() {
        assertThatThrownBy(() -> idle().start()).hasMessageContaining("needs a game");
        assertThatThrownBy(() -> idle().seeds("localhost")).hasMessageStartingWith("'localhost' is not HOST:PORT");
        assertThatThrownBy(() -> idle().seeds("localhost:70000")).hasMessageContaining("HOST:PORT");
        assertThatThrownBy(() -> idle().game("localhost", 0)).hasMessageContaining("from 1 to 65535");
        assertThatThrownBy(() -> idle().game("localhost", 1).game("localhost", 1))
                .hasMessageContaining("already");
        assertThatThrownBy(
                        () -> idle().game("localhost", 1).listen("0.0.0.0", 0).start())
                .hasMessageContaining("call tls(context)");
    }

    private static NodeBuilder idle() {
        return MindNode.builder(seat -> me -> {});
    }
}
