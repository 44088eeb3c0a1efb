package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.Mind;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.ciga.physical.governing.Clock;
import org.ciga.physical.governing.WhenLost;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.Subscription;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TakeOverTest {
    private static final Mind IDLE = me -> {};

    private final Network network = new Network();
    private final Deeds deeds = new Deeds();
    private final List<String> toldToTheGame = new ArrayList<>();
    private Relay relay;

    @AfterEach
    void close() {
        network.close();
    }

    private void open(PhysicalBuilder game) {
        network.start(
                game.onEmbodied(body -> toldToTheGame.add("embodied"))
                        .onReleased((body, reason) -> toldToTheGame.add(reason.code())),
                "a",
                "b");
        network.game.prepare(new Town.Thing(2, 0)).id("crate").as("Crate").add();
        network.game.add(new Town.Door(3, 0), "door");
    }

    private CognitiveInterface connect() {
        return connect(CognitiveInterface.connector());
    }

    private CognitiveInterface connect(Connector connector) {
        relay = network.relay();
        return network.connect(connector, relay);
    }

    private static BodyOffer offer(CognitiveInterface link) {
        return link.bodies().stream()
                .filter(offer -> offer.id().equals("a"))
                .findFirst()
                .orElseThrow();
    }

    private Body takeOver(CognitiveInterface link, BodyOffer offer, Mind mind) {
        CompletableFuture<Body> body = link.takeOver(offer, mind).toCompletableFuture();
        network.step();
        return network.await(body);
    }

    private Body takeOver(CognitiveInterface link) {
        return takeOver(link, offer(link), IDLE);
    }

    private void assertRefused(String code, CognitiveInterface link, BodyOffer offer) {
        assertThatThrownBy(() -> takeOver(link, offer, IDLE))
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    private static ActionHandle dance(Body body, double seconds) {
        return body.act("Dance", Map.of("seconds", seconds));
    }

    private static List<String> fates(Body heir) {
        return heir.inheritedActions().stream()
                .map(action -> action.instruction().arguments().get("seconds") + " "
                        + action.feedback().status())
                .toList();
    }

    private static List<String> inView(Body body) {
        return body.view().objects("Thing and not Person").stream()
                .map(PerceivedObject::id)
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void anHeirGetsTheSubscriptionsAFullViewAndThePlanWhichRunsOn(Encoding encoding) {
        open(deeds.game());
        Body old = takeOver(connect());
        old.subscribe("Crate");
        dance(old, 0.2);
        ActionHandle running = dance(old, 5);
        Intent hello = Intent.of(Performative.INFORM).content("hello");
        old.act(Instruction.of("Say").with("seconds", 2).intent(hello).after(running.id()));
        network.pass(Duration.ofSeconds(1));

        Body heir = takeOver(connect(CognitiveInterface.connector().encoding(encoding)));

        assertThat(inView(heir)).containsExactly("crate");
        assertThat(heir.inheritedSubscriptions()).containsOnlyKeys(Subscription.to("Crate"));
        assertThat(fates(heir)).containsExactly("0.2 SUCCEEDED", "5.0 RUNNING", "2.0 SCHEDULED");
        ActionHandle speech = heir.inheritedActions().get(2);
        assertThat(speech.instruction().intent()).contains(hello);
        assertThat(network.await(old.released().toCompletableFuture()).code()).isEqualTo("taken-over");
        assertThat(running.feedback().status()).isEqualTo(ActionStatus.UNKNOWN);

        ActionHandle next = heir.act(Instruction.of("Wait").with("seconds", 1.0).after(speech.id()));
        network.stepUntil(next::isDone);
        assertThat(List.of(speech, next)).allMatch(action -> action.feedback().succeeded());
        assertThat(List.of(deeds.of(5), deeds.of(2), deeds.of(1)))
                .containsOnly(List.of(Deeds.STARTED, Deeds.SUCCEEDED));
        assertThat(toldToTheGame).containsExactly("embodied");
    }

    @Test
    void aMindThatKnowsNothingOfThisStartsWithFreeLimbsAndNoSubscriptionTwice() {
        open(deeds.game());
        Body body = null;
        for (int move = 1; move <= 3; move++) {
            body = takeOver(connect());
            body.subscribe("Crate");
            body.newLayer().subscribe("Door");
            dance(body, 100 + move);
            network.step();
            assertThat(body.inheritedSubscriptions()).isEmpty();
        }
        assertThat(List.of(deeds.of(101), deeds.of(102))).containsOnly(List.of(Deeds.STARTED, "aborted"));
        assertThat(deeds.of(103)).containsExactly(Deeds.STARTED);

        Body last = takeOver(connect());
        network.step();
        assertThat(inView(last)).containsExactly("crate");
        last.inheritedSubscriptions().get(Subscription.to("Crate")).close();
        network.step();
        assertThat(inView(last)).containsExactly("crate", "door");
    }

    @Test
    void inheritedSubscriptionsMakeRoomForNewOnes() {
        open(deeds.game());
        Body old = takeOver(connect());
        for (int i = 0; i < 63; i++) {
            old.subscribe("Crate and size > " + (i + 1));
        }
        network.step();
        Body heir = takeOver(connect());
        heir.subscribe("Door");
        network.step();

        assertThat(heir.inheritedSubscriptions()).hasSize(62);
        assertThat(inView(heir)).containsExactly("door");
    }

    @Test
    void aHolderThatWasCutOffIsNotObeyedWhenItComesBackAndItsNewsGoesToTheHeir() {
        open(deeds.game());
        CognitiveInterface cutOff = connect();
        Relay cut = relay;
        Body old = takeOver(cutOff);
        BodyOffer stale = offer(cutOff);
        CognitiveInterface other = connect();
        Body speaker = network.call(() -> other.embody("b"));
        InetSocketAddress game = cut.game;
        cut.goDown();
        network.step();
        ActionHandle unsent = dance(old, 7);
        speaker.act(Instruction.of("Say")
                .with("seconds", 0.1)
                .intent(Intent.of(Performative.INFORM).content("anyone?")));
        network.pass(Duration.ofSeconds(1));

        List<String> heard = new CopyOnWriteArrayList<>();
        CompletableFuture<Body> heir = other.takeOver(
                        offer(other),
                        me -> me.onMessage(
                                message -> heard.add(message.intent().text().orElseThrow())))
                .toCompletableFuture();
        network.step();
        network.settleUntil(() -> heir.isDone() && !heard.isEmpty());
        cut.game = game;
        network.stepUntil(() -> !old.isActive());

        assertThat(heard).containsExactly("anyone?");
        assertThat(deeds.of(7)).isEmpty();
        assertThat(unsent.feedback().status()).isEqualTo(ActionStatus.ABORTED);
        assertRefused("wrong-epoch", cutOff, stale);
        assertThat(heir.join().isActive()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void theFateOfALostMindsActionsIsKeptForItsHeir(WhenLost choice) {
        open(deeds.game().limits(limits -> limits.gracePeriod(Duration.ZERO)).whenMindIsLost(choice));
        connect().standBy(Map.of("Person", IDLE));
        Body old = takeOver(connect());
        old.subscribe("Door");
        dance(old, 60);
        network.step();
        relay.goDown();
        network.stepUntil(() -> toldToTheGame.contains("link-lost"));
        network.pass(Duration.ofSeconds(1));

        Body heir = takeOver(connect());

        assertThat(inView(heir)).containsExactly("door");
        assertThat(fates(heir)).containsExactly(choice == WhenLost.FINISH ? "60.0 RUNNING" : "60.0 ABORTED");
        network.stepUntil(heir.inheritedActions().get(0)::isDone);
        assertThat(deeds.of(60))
                .containsExactly(Deeds.STARTED, choice == WhenLost.FINISH ? Deeds.SUCCEEDED : "link-lost");
    }

    @Test
    void allThatEndedSinceTheLatestInstructionIsKeptAndFourBefore() {
        open(deeds.game());
        Body old = takeOver(connect());
        for (int round = 0; round < 2; round++) {
            for (int i = 0; i < 10; i++) {
                dance(old, 0.1);
            }
            network.pass(Duration.ofSeconds(3));
        }
        assertThat(takeOver(connect()).inheritedActions())
                .extracting(ActionHandle::id)
                .hasSize(14)
                .startsWith("m7")
                .endsWith("m20");
    }

    @Test
    void onlyAnHeirWithTheSameTokenGivesWayOrInherits() {
        open(deeds.game().tokens(Tokens.of(Token.of("ours").atMost(1), Token.of("theirs"))));
        CognitiveInterface first = connect(CognitiveInterface.connector().token("ours"));
        CognitiveInterface second = connect(CognitiveInterface.connector().token("ours"));
        CognitiveInterface stranger = connect(CognitiveInterface.connector().token("theirs"));
        Body plain = network.call(() -> stranger.embody("a"));
        assertRefused("body-taken", connect(CognitiveInterface.connector().token("theirs")), offer(stranger));
        plain.release();
        network.step();

        dance(takeOver(first), 9);
        network.step();
        assertRefused("body-taken", stranger, offer(first));
        assertRefused("body-taken", first, offer(first));
        Body heir = takeOver(second, offer(first), IDLE);
        assertThat(fates(heir)).containsExactly("9.0 RUNNING");

        heir.release();
        network.step();
        assertThat(fates(takeOver(stranger, offer(second), IDLE))).isEmpty();
    }

    @Test
    void anHeirKeepsItsBodyAndSubscriptionsThroughANewWorldAndARestart() {
        open(deeds.game());
        takeOver(connect()).subscribe("Crate");
        network.step();
        CognitiveInterface link = connect();
        Body heir = takeOver(link);
        relay.goDown();
        network.updating = false;
        network.step();
        open(deeds.game());
        relay.game = network.game.address();
        network.stepUntil(link::isConnected);
        network.updating = true;
        network.pass(Duration.ofSeconds(1));
        assertThat(inView(heir)).containsExactly("crate");

        dance(heir, 9);
        network.step();
        network.game.newWorld(() -> network.game.add(new Town.Person(0, 0), "a"));
        network.step();
        Body next = takeOver(connect());
        assertThat(fates(next)).containsExactly("9.0 ABORTED");
        assertThat(next.inheritedSubscriptions()).containsOnlyKeys(Subscription.to("Crate"));
    }

    @Test
    void aBodyThatComesBackAsAnotherClassDuringATakeOverIsFreeForTheNextMind() {
        open(deeds.game());
        Body old = takeOver(connect());
        CognitiveInterface link = connect();
        CompletableFuture<Body> heir = link.takeOver(offer(link), IDLE).toCompletableFuture();
        network.settle();
        network.game.newWorld(() ->
                network.game.prepare(new Town.Person(0, 0)).id("a").as("Guard").add());
        network.step();

        assertThatThrownBy(() -> network.await(heir)).hasMessageContaining("withdrawn");
        assertThat(old.isActive()).isFalse();
        Body next = network.call(() -> link.embody("a"));
        network.stepUntil(dance(next, 0.3)::isDone);
        assertThat(deeds.of(0.3)).containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
    }

    @Test
    void anHeirWhoseBodyIsWithdrawnAsItRejoinsARestartedGameIsReleased() {
        open(deeds.game());
        CognitiveInterface link = connect();
        Body heir = takeOver(link);
        relay.goDown();
        network.updating = false;
        network.step();
        open(deeds.game());
        relay.game = network.game.address();
        network.stepUntil(link::isConnected);
        network.step();
        network.game.remove(network.game.entityWithId("a").orElseThrow());
        network.updating = true;

        network.stepUntil(() -> !heir.isActive());
    }

    /** Each takes some 50 kB of the game's memory. */
    private static Subscription heavy(int number) {
        return Subscription.to("Crate" + " ".repeat(2000) + "and size > " + number);
    }

    @Test
    void aBodyWithNoMindKeepsOnlySoManySubscriptions() {
        open(deeds.game());
        Body old = takeOver(connect());
        for (int i = 0; i < 5; i++) {
            old.subscribe(heavy(i));
        }
        network.step();
        Body heir = takeOver(connect());
        assertThat(heir.inheritedSubscriptions()).hasSize(5);
        heir.release();
        network.step();

        assertThat(takeOver(connect()).inheritedSubscriptions()).containsOnlyKeys(heavy(0));
    }

    @Test
    void aLinkCannotInheritItsWayFarPastItsMemory() {
        network.start(deeds.game().limits(limits -> limits.linkMemory(400_000)), "p0", "p1", "p2", "p3", "p4", "p5");
        CognitiveInterface feeder = connect();
        CognitiveInterface hoarder = connect();
        Intent speech = Intent.of(Performative.INFORM).content("x".repeat(40_000));
        List<Body> hoard = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            Body fed = takeOver(feeder, feeder.bodies().get(i), IDLE);
            List.of(1, 2, 3, 4).forEach(number -> fed.subscribe(heavy(number)));
            fed.act(Instruction.of("Say").with("seconds", 100 + i).intent(speech));
            network.step();
            hoard.add(takeOver(hoarder, feeder.bodies().get(i), IDLE));
        }
        network.step();

        assertThat(hoard.get(1).inheritedSubscriptions()).hasSize(4);
        assertThat(deeds.of(101)).containsExactly(Deeds.STARTED);
        assertThat(hoard.get(5).inheritedSubscriptions()).hasSizeLessThan(2);
        assertThat(deeds.of(105)).containsExactly(Deeds.STARTED, "too-many-actions");
        assertThat(fates(hoard.get(5))).containsExactly("105.0 ABORTED");
    }

    @Test
    void theIdThatTheGameGivesASubscriptionIsNoInheritedOnes() throws Exception {
        try (PhysicalInterface game = deeds.game().listen(0).build();
                RawClient old = RawClient.welcomed(game);
                RawClient heir = RawClient.welcomed(game)) {
            game.add(new Town.Person(0, 0), "a");
            List<String> ids = new ArrayList<>();
            for (RawClient client : List.of(old, heir)) {
                client.send("{'type':'embody','body':'a','epoch':" + (ids.size() + 1) + "}");
                client.awaitTaken();
                game.update(Rig.TICK);
                client.next("inherited");
                ids.add(client.ask("{'type':'subscribe','body':'a','where':'Crate'}")
                        .path("id")
                        .asText());
            }
            assertThat(ids).doesNotHaveDuplicates();
        }
    }

    /** Rivals take the body from each other, several in one tick, and each heir goes on counting where the last stopped. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void amongRivalsEachNumberedStepRunsOnceAndNoneIsSkipped(int seed) {
        open(deeds.game());
        Random random = new Random(seed);
        List<CognitiveInterface> links = List.of(connect(), connect(), connect());
        List<CompletableFuture<Body>> attempts = new ArrayList<>();
        List<Body> bodies = new ArrayList<>();
        List<Integer> counts = new ArrayList<>();
        for (int tick = 0; tick < 100; tick++) {
            for (int rivals = random.nextInt(7) - 3; rivals > 0; rivals--) {
                CognitiveInterface link = links.get(random.nextInt(links.size()));
                BodyOffer offer = offer(link);
                long guess = offer.epoch() + random.nextInt(2);
                attempts.add(link.takeOver(new BodyOffer("a", offer.type(), true, false, guess), IDLE)
                        .toCompletableFuture());
                network.settle();
            }
            for (int i = 0; i < bodies.size(); i++) {
                counts.set(i, counts.get(i) + 1);
                dance(bodies.get(i), counts.get(i) / 1e4);
            }
            network.step();
            network.settleUntil(() -> attempts.stream().allMatch(CompletableFuture::isDone));
            attempts.removeIf(CompletableFuture::isCompletedExceptionally);
            for (CompletableFuture<Body> won : attempts) {
                bodies.add(won.join());
                counts.add(won.join().inheritedActions().stream()
                        .mapToInt(step -> (int) Math.round(
                                1e4 * (double) step.instruction().arguments().get("seconds")))
                        .max()
                        .orElse(0));
            }
            attempts.clear();
            assertThat(bodies).filteredOn(Body::isActive).hasSizeLessThan(2);
        }
        network.pass(Duration.ofSeconds(5));

        assertThat(bodies).hasSizeGreaterThan(10).filteredOn(Body::isActive).hasSize(1);
        int last = counts.get(counts.size() - 1);
        assertThat(last).isGreaterThan(30);
        for (int step = 1; step <= last; step++) {
            assertThat(deeds.of(step / 1e4)).as("step %d", step).containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
        }
    }

    @Test
    void inLockStepTheTurnPassesToTheHeirWhoMustWaitForItsAnswer() throws Exception {
        try (PhysicalInterface game =
                        deeds.game().clock(Clock.lockStep("a")).listen(0).build();
                RawClient old = RawClient.welcomed(game);
                RawClient heir = RawClient.welcomed(game)) {
            game.add(new Town.Person(0, 0), "a");
            old.send("{'type':'embody','body':'a','epoch':1}");
            old.send("{'type':'act','body':'a','id':'early','action':'Dance','args':{'seconds':1}}");
            old.awaitTaken();
            CompletableFuture<Void> tick = CompletableFuture.runAsync(() -> game.update(Rig.TICK));
            old.next("inherited");
            assertThat(old.next("error").path("code").asText()).isEqualTo("not-held");
            assertThat(old.outcome("{'type':'act','ref':1,'body':'a','id':'x','action':'Dance','args':{'seconds':2}}"))
                    .isEqualTo("ok");
            assertThat(old.outcome("{'type':'subscribe','body':'a','id':'near','where':'distance < 3','rate':2}"))
                    .isEqualTo("ok");

            assertThat(heir.outcome("{'type':'embody','body':'a','epoch':0}")).isEqualTo("bad-message");
            assertThat(heir.outcome("{'type':'embody','body':'a','epoch':3}")).isEqualTo("wrong-epoch");
            heir.send("{'type':'embody','ref':7,'body':'a','epoch':2}");
            assertThat(heir.next("inherited")).isEqualTo(RawClient.json("""
                    {'type':'inherited','ref':7,'body':'a',
                     'subscriptions':[{'id':'near','where':'distance < 3','rate':2.0}],
                     'actions':[{'id':'x','status':'scheduled','action':'Dance','args':{'seconds':2.0},'when_busy':'queue'}]}
                    """));
            assertThat(old.next("released").path("code").asText()).isEqualTo("taken-over");
            assertThat(heir.outcome("{'type':'act','body':'a','id':'x','action':'Dance'}"))
                    .isEqualTo("duplicate-id");
            assertThat(tick).isNotDone();

            heir.send("{'type':'done','body':'a'}");
            tick.get();
            JsonNode percepts = heir.next("percepts");
            assertThat(percepts.path("tick").asLong()).isEqualTo(1);
            assertThat(percepts.at("/actions/0/status").asText()).isEqualTo("running");
        }
    }
}
