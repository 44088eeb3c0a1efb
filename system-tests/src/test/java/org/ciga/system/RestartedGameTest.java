package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RestartedGameTest {
    private final Network network = new Network();
    private final Deeds deeds = new Deeds();
    private Relay relay;
    private CognitiveInterface link;
    private Body a;

    @AfterEach
    void close() {
        network.close();
    }

    private void open(PhysicalBuilder game, Encoding encoding) {
        network.start(game, "a", "b");
        relay = network.relay();
        link = network.connect(CognitiveInterface.connector().encoding(encoding), relay);
        a = network.call(() -> link.embody("a"));
    }

    /** Puts another game behind the same address. It does not tick until the mind has found it. */
    private void restart(PhysicalBuilder game, String... people) {
        relay.goDown();
        network.updating = false;
        network.step();
        relay.game = network.start(game, people).address();
        network.stepUntil(() -> link.isConnected() || !link.isOpen());
    }

    private void crate(String id) {
        network.game.prepare(new Town.Thing(2, 0)).id(id).as("Crate").add();
    }

    private String whyReleased(Body body) {
        return network.await(body.released().toCompletableFuture()).code();
    }

    @ParameterizedTest
    @EnumSource
    void aMindIsToldOfANewWorldAndKeepsItsBodyAndSubscriptions(Encoding encoding) {
        open(deeds.game(), encoding);
        a.subscribe("Crate");
        crate("old");
        ActionHandle running = a.act("Dance", Map.of("seconds", 100.0));
        network.pass(Duration.ofSeconds(5));
        a.poll();
        relay.swallow();
        ActionHandle unsent = a.act("Wait", Map.of("seconds", 0.5));

        restart(deeds.game(), "c", "a");
        crate("new");
        network.updating = true;
        network.step();

        assertThat(List.of(running, unsent)).allSatisfy(handle -> {
            assertThat(handle.feedback().status()).isEqualTo(ActionStatus.UNKNOWN);
            assertThat(handle.feedback().cause().orElseThrow().code()).isEqualTo("game-restarted");
        });
        assertThat(a.poll().isNewWorld()).isTrue();
        assertThat(a.view().objects()).extracting(PerceivedObject::id).containsExactly("new");
        assertThat(a.view().remembered()).isEmpty();
        assertThat(link.bodies()).extracting(BodyOffer::id).containsExactlyInAnyOrder("a", "c");
        assertThat(link.time().tick()).isOne();
        ActionHandle next = a.act("Wait", Map.of("seconds", 0.2));
        network.stepUntil(() -> next.feedback().succeeded());
        assertThat(deeds.of(0.5)).isEmpty();
    }

    @Test
    void aBodyThatTheGameAddsWhileItLoadsIsTakenThenWithWhatItWasToldMeanwhile() {
        open(deeds.game(), Encoding.BINARY);
        restart(deeds.game());
        ActionHandle early = a.act("Wait", Map.of("seconds", 0.2));
        network.pass(Duration.ofSeconds(5));

        network.game.add(new Town.Person(0, 0), "a");
        network.updating = true;

        network.stepUntil(early::isDone);
        assertThat(early.feedback().succeeded()).isTrue();
    }

    @Test
    void aBodyThatIsNotThereOnceTheGameTicksIsReleased() {
        open(deeds.game(), Encoding.BINARY);

        restart(deeds.game(), "x", "y");
        network.updating = true;
        network.pass(Duration.ofMillis(300));

        assertThat(whyReleased(a)).isEqualTo("game-restarted");
        assertThat(link.isConnected()).isTrue();
    }

    @Test
    void aSpawnedBodyIsReleasedAtOnceSoThatAGameWhichWaitsForMindsGetsThem() {
        open(deeds.game().spawning("Person", wishes -> new Town.Person(0, 0), person -> {}), Encoding.BINARY);
        CompletableFuture<Body> spawning =
                link.spawn("Person", Map.of(), body -> {}).toCompletableFuture();
        network.step();
        Body spawned = network.await(spawning);

        restart(deeds.game(), "a");

        assertThat(whyReleased(spawned)).isEqualTo("game-restarted");
        assertThat(a.isActive()).isTrue();
    }

    @Test
    void aBodyThatAnotherMindTookFirstIsReleased() {
        open(deeds.game(), Encoding.BINARY);
        relay.goDown();
        network.start(deeds.game(), "a");
        CognitiveInterface rival = network.connect(CognitiveInterface.connector(), network.relay());
        network.call(() -> rival.embody("a"));

        relay.game = network.game.address();
        network.stepUntil(() -> !a.isActive());
        assertThat(whyReleased(a)).isEqualTo("body-taken");
    }

    @Test
    void mindsForAllBodiesGetTheNewOnesToo() {
        open(deeds.game(), Encoding.BINARY);
        List<String> started = new CopyOnWriteArrayList<>();
        link.embodyAll(Map.of("Person", body -> started.add(body.id())));
        network.settleUntil(() -> started.size() == 1);

        restart(deeds.game(), "a", "b", "c");

        network.settleUntil(() -> started.size() == 2);
        assertThat(started).containsExactly("b", "c");
        assertThat(link.bodies()).allMatch(BodyOffer::held);
    }

    @Test
    void aWaitInGameTimeRunsOnThoughTheClockStartsAgain() {
        open(deeds.game(), Encoding.BINARY);
        network.pass(Duration.ofSeconds(30));
        CompletableFuture<Void> timer = a.after(1).toCompletableFuture();

        restart(deeds.game(), "a");
        network.updating = true;
        network.pass(Duration.ofMillis(800));
        assertThat(timer).isNotDone();
        network.pass(Duration.ofMillis(300));

        network.await(timer);
    }

    @Test
    void aSlowCallbackFromBeforeTheRestartCannotActInTheNewWorld() {
        open(deeds.game(), Encoding.BINARY);
        CompletableFuture<Void> called = new CompletableFuture<>();
        CompletableFuture<Void> restarted = new CompletableFuture<>();
        CompletableFuture<ActionHandle> late = new CompletableFuture<>();
        a.onPercepts(percepts -> {
            if (called.complete(null)) {
                restarted.join();
                late.complete(a.act("Wait", Map.of("seconds", 0.0)));
            }
        });
        network.step();
        network.await(called);

        restart(deeds.game(), "a");
        restarted.complete(null);

        assertThat(network.await(late).feedback().cause().orElseThrow().code()).isEqualTo("old-world");
    }

    @Test
    void lockStepStartsAgainWithTheSameMind() {
        open(deeds.game().clock(Clock.lockStep("a")), Encoding.BINARY);
        network.updating = false;
        for (int game = 0; game < 2; game++) {
            for (int tick = 1; tick <= 3; tick++) {
                Future<Boolean> update = network.begin(() -> network.game.update(Rig.TICK));
                a.endTurn();
                network.await(update);
                assertThat(a.view().tick()).isEqualTo(tick);
            }
            restart(deeds.game().clock(Clock.lockStep("a")), "a");
        }
    }

    @Test
    void aGameThatComesBackWithAnotherOntologyEndsTheLink() {
        open(deeds.game(), Encoding.BINARY);

        restart(PhysicalInterface.builder(Workshop.SCHEMA).allowPartial());

        assertThat(network.call(link::awaitClose).message()).contains("another ontology");
    }
}
