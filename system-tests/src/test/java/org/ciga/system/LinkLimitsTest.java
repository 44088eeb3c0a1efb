package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits on what a link can make a game keep, each at its edge. */
class LinkLimitsTest {

    private static RunningTown town(PhysicalBuilder builder) {
        return new RunningTown(Link.IN_PROCESS, builder, "a");
    }

    @Test
    void aLinkPastTheLimitIsRefusedUntilAnotherLeaves() throws Exception {
        try (PhysicalInterface game =
                Town.game().listen(0).limits(limits -> limits.maxLinks(1)).build()) {
            try (RawClient first = RawClient.welcomed(game);
                    RawClient second = new RawClient(game)) {
                assertThat(second.greet("").path("code").asText()).isEqualTo("too-many-links");
                first.socket.shutdownOutput();
                assertThat(first.read()).isNull();
            }
            RawClient.welcomed(game).close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n\n{\"type\":"})
    void aConnectionThatSaysNoHelloInTimeIsToldAndOneThatDidStays(String sent) throws Exception {
        try (RunningTown town = town(Town.game().limits(limits -> limits.helloTimeout(Duration.ofMillis(500))));
                RawClient prompt = RawClient.welcomed(town.game);
                RawClient silent = new RawClient(town.game)) {
            silent.sendBytes(sent.getBytes(StandardCharsets.UTF_8));

            assertThat(silent.read().path("code").asText()).isEqualTo("hello-timeout");
            assertThat(silent.read()).isNull();
            assertThat(prompt.outcome("{'type':'embody','body':'a'}")).isEqualTo("ok");
        }
    }

    @Test
    void littleMayComeBeforeTheHelloButMuchRightAfterIt() throws Exception {
        String hello = "{'type':'hello','protocol':1}";
        String atLimit = " ".repeat((16 << 10) - hello.length() - 1) + hello;
        try (RunningTown town = town(Town.game());
                RawClient wordy = new RawClient(town.game);
                RawClient eager = new RawClient(town.game)) {
            assertThat(wordy.outcome(" " + atLimit)).isEqualTo("too-large");
            assertThat(wordy.read()).isNull();
            assertThat(eager.outcome(atLimit + "\n{'type':'embody','body':'a'}" + " ".repeat(500_000)))
                    .isEqualTo("ok");
        }
    }

    @Test
    void whatAnErrorEchoesIsShort() throws Exception {
        String huge = "x".repeat(40_000);
        try (RunningTown town = town(Town.game());
                RawClient client = RawClient.holding(town.game, "a")) {
            String abort = "{'type':'abort','body':'a','id':'m','ref':'%s'}";
            assertThat(client.outcome(abort.formatted("r".repeat(254)))).isEqualTo("ok");
            for (String request : List.of(
                    abort.formatted("r".repeat(255)),
                    "{'type':'abort','body':'" + huge + "','id':'" + huge + "'}",
                    "{'" + huge + "':1,'" + huge + "':2}")) {
                JsonNode error = client.ask(request);
                assertThat(error.path("code").asText()).isEqualTo("bad-message");
                assertThat(error.has("ref")).isFalse();
                assertThat(error.toString()).hasSizeLessThan(2200);
            }
        }
    }

    @Test
    void pendingActionsAndSubscriptionsShareALinksMemoryAndGiveItBack() throws Exception {
        String subscribe = "{'type':'subscribe','body':'a','id':'s','where':'Door" + " ".repeat(4000) + "'}";
        String say =
                "{'type':'act','body':'a','id':'%s','action':'Say','args':{'seconds':99},'intent':{'performative':'inform','content':'"
                        + "x".repeat(30_000) + "'}}";
        try (PhysicalInterface game = Town.game()
                .listen(0)
                .clock(Clock.lockStep())
                .limits(limits -> limits.linkMemory(70_000))
                .build()) {
            game.add(new Town.Person(0, 0), "a");
            try (RawClient client = RawClient.holding(game, "a")) {
                client.send(say.formatted("m1") + "\n" + say.formatted("m2"));
                assertThat(client.tick(game, "a").path("actions").findValuesAsText("code"))
                        .containsExactly("too-many-actions");
                assertThat(client.outcome(subscribe)).isEqualTo("too-many-subscriptions");

                client.send("{'type':'abort','body':'a','id':'m1'}");
                client.tick(game, "a");
                assertThat(client.outcome(subscribe)).isEqualTo("ok");
                assertThat(client.outcome(subscribe))
                        .as("one that replaces itself")
                        .isEqualTo("ok");

                client.send("{'type':'release','body':'a'}");
                client.awaitTaken();
                game.update(Rig.TICK);
                client.next("ok");
                client.ask("{'type':'embody','body':'a'}");
                assertThat(client.outcome(subscribe)).isEqualTo("ok");
            }
        }
    }

    @Test
    void aLinkSpawnsOnlySoManyBodiesAtATime() throws Exception {
        PhysicalBuilder builder = Town.game()
                .limits(limits -> limits.maxSpawnedBodies(2))
                .spawning("Person", wishes -> new Town.Person(0, 0), person -> {});
        try (RunningTown town = town(builder)) {
            town.minds.embody("a");
            Supplier<Body> spawn = () -> town.runUntil(town.minds.spawn("Person", Map.of(), body -> {}));
            Body first = spawn.get();
            assertThat(spawn.get().isActive()).isTrue();

            assertThatThrownBy(spawn::get).hasMessageContaining("2 spawned bodies");
            first.release();
            assertThat(spawn.get().isActive()).isTrue();
        }
    }

    @Test
    void aLongActionIdIsStillKnownOnceItHasEnded() throws Exception {
        String act = "{'type':'act','ref':1,'body':'a','id':'" + "x".repeat(255) + "%s','action':'Wait'}";
        try (RunningTown town = town(Town.game());
                RawClient client = RawClient.holding(town.game, "a")) {
            client.send(act.formatted(1));
            client.awaitTaken();
            town.run(1);

            assertThat(client.outcome(act.formatted(1))).isEqualTo("duplicate-id");
            assertThat(client.outcome(act.formatted(2))).isEqualTo("ok");
        }
    }

    @Test
    void offersMergeForAClientThatDoesNotRead() throws Exception {
        int rounds = 12_000;
        String id = "x".repeat(250);
        try (PhysicalInterface game = Town.game().listen(0).build();
                RawClient stalled = RawClient.welcomed(game)) {
            game.add(new Town.Person(0, 0), id);
            try (CognitiveInterface fickle = Link.IN_PROCESS.connect(game)) {
                for (int round = 0; round < rounds; round++) {
                    Body body = fickle.embody(id);
                    body.release();
                    game.update(0);
                    body.released().toCompletableFuture().join();
                }
                fickle.embody(id);
                game.add(new Town.Person(0, 0), "last");
                List<JsonNode> offers = new ArrayList<>();
                for (JsonNode offer = stalled.next("offered");
                        offer.path("id").asText().equals(id);
                        offer = stalled.next("offered")) {
                    offers.add(offer);
                }
                assertThat(offers.size()).isLessThan(2 * rounds);
                assertThat(offers.get(offers.size() - 1).path("held").asBoolean())
                        .isTrue();
            }
        }
    }
}
