package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.cognitive.PerceivedObject;
import org.ciga.cognitive.Percepts;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.governing.Clock;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** With the default times, on a clock that the test moves. */
class ResumingTest {
    private static final double FOR_EVER = 1e9;
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private final Network network = new Network();
    private final Deeds deeds = new Deeds();
    private Relay relay;
    private CognitiveInterface link;
    private Body a;

    @AfterEach
    void close() {
        network.close();
    }

    private void open(PhysicalBuilder game, Connector connector) {
        network.start(game, "a", "b");
        relay = network.relay();
        link = network.connect(connector, relay);
        a = network.call(() -> link.embody("a"));
    }

    private void open() {
        open(deeds.game(), CognitiveInterface.connector());
    }

    private ActionHandle start(double seconds) {
        ActionHandle handle = a.act("Dance", Map.of("seconds", seconds));
        network.stepUntil(() -> handle.feedback().status() == ActionStatus.RUNNING);
        return handle;
    }

    private Town.Thing crate(String id, double x) {
        Town.Thing crate = new Town.Thing(x, 0);
        network.game.prepare(crate).id(id).as("Crate").add();
        return crate;
    }

    private void sayToA(String text) {
        network.game
                .embodiment(network.game.entityWithId("b").orElseThrow())
                .perform(Instruction.of("Say")
                        .with("seconds", 0.0)
                        .intent(Intent.of(Performative.INFORM).content(text)));
        network.step();
    }

    private static List<String> texts(Percepts percepts) {
        return percepts.messages().stream()
                .map(message -> message.intent().text().orElseThrow())
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void whatWasMissedComesOnceAndWithThePresentView(Encoding encoding) {
        open(deeds.game(), CognitiveInterface.connector().encoding(encoding));
        a.subscribe("Crate");
        Town.Thing leaving = crate("leaving", 2);
        ActionHandle dance = start(0.5);
        a.poll();

        relay.swallow();
        sayToA("sent into the void");
        network.stepUntil(() -> !link.isConnected());
        InetSocketAddress address = relay.goDown();
        network.pass(Duration.ofSeconds(3));
        sayToA("kept by the game");
        leaving.at = new Vec3(100, 0, 0);
        crate("new", 3);
        ActionHandle meanwhile = a.act("Wait", Map.of("seconds", 0.25));
        assertThat(a.poll().isEmpty()).isTrue();

        relay.game = address;
        network.stepUntil(dance::isDone);
        Percepts first = a.poll();
        assertThat(first.view().objects()).extracting(PerceivedObject::id).containsExactly("new");
        assertThat(texts(first)).containsExactly("sent into the void", "kept by the game");
        assertThat(first.actions())
                .filteredOn(ActionPercept::succeeded)
                .extracting(ActionPercept::id)
                .containsExactly(dance.id());
        network.stepUntil(meanwhile::isDone);
        assertThat(deeds.of(0.25)).containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
        assertThat(a.poll().messages()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void anInstructionRunsOnceAndIsAnsweredOnceWhereverEitherWayIsCut(Encoding encoding) {
        open(deeds.game(), CognitiveInterface.connector().encoding(encoding));
        int serial = 0;
        for (Relay.Way way : List.of(relay.toGame, relay.toMind)) {
            // Far enough to cross the instruction, or its answer.
            for (int bytes = 0; bytes < (encoding == Encoding.JSON ? 250 : 60); bytes++) {
                double seconds = ++serial * 1e-6;
                way.cutAfter(bytes);
                ActionHandle handle = a.act("Wait", Map.of("seconds", seconds));
                network.stepUntil(() -> handle.isDone() && way.cutAt == Long.MAX_VALUE && link.isConnected());
                assertThat(deeds.of(seconds))
                        .as("after %d bytes", bytes)
                        .containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
                assertThat(a.poll().actions())
                        .filteredOn(ActionPercept::succeeded)
                        .hasSize(1);
            }
        }
        assertThat(relay.cuts).isEqualTo(serial);
    }

    @ParameterizedTest
    @EnumSource
    void moreThanALinkKeepsUnacknowledgedCrossesInBothDirections(Encoding encoding) {
        open(
                deeds.game()
                        .limits(limits -> limits.instructionRate(1000, 100_000).linkMemory(64 << 20)),
                CognitiveInterface.connector().encoding(encoding));
        Body b = network.call(() -> link.embody("b"));
        b.poll();
        List<String> said = new ArrayList<>();
        relay.swallow();
        for (int i = 0; i < 60; i++) {
            said.add(i + "x".repeat(50_000));
            a.act(Instruction.of("Say")
                    .with("seconds", 0.0)
                    .intent(Intent.of(Performative.INFORM).content(said.get(i))));
        }
        relay.toMind.cutAfter(1_000_000);

        List<String> heard = new ArrayList<>();
        network.stepUntil(() -> {
            heard.addAll(texts(b.poll()));
            return heard.size() >= said.size();
        });
        assertThat(heard.equals(said)).isTrue();
        assertThat(relay.cuts).isEqualTo(2);
    }

    @Test
    void heartbeatsFindAHalfOpenConnectionAtBothEnds() {
        open();
        ActionHandle dance = start(FOR_EVER);
        relay.swallow();
        relay.game = null;

        Duration untilTheMindKnows = network.stepUntil(() -> !link.isConnected());
        Duration untilTheGameGivesUp = untilTheMindKnows.plus(
                network.stepUntil(() -> deeds.of(FOR_EVER).size() > 1));

        assertThat(untilTheMindKnows).isBetween(Duration.ofSeconds(10), Duration.ofSeconds(12));
        assertThat(untilTheGameGivesUp).isBetween(Duration.ofSeconds(10 + 15), Duration.ofSeconds(12 + 19));
        assertThat(deeds.of(FOR_EVER)).containsExactly(Deeds.STARTED, "link-lost");
        assertThat(dance.isDone()).isFalse();
    }

    @Test
    void aGameThatIsPausedOrNotUpdatingKeepsItsConnectionsAndLetsNoDeadlinePass() {
        open();
        ActionHandle dance = a.act(Instruction.of("Dance").with("seconds", 1.0).deadline(2));
        network.step();

        network.game.pause();
        network.pass(MINUTE);
        network.updating = false;
        network.game.resume();
        network.pass(MINUTE);
        network.updating = true;

        network.stepUntil(dance::isDone);
        assertThat(dance.feedback().succeeded()).isTrue();
        assertThat(relay.calls).isOne();
    }

    @Test
    void aGameThatIsStoppedAltogetherDropsNoMindHoweverLong() {
        open();
        ActionHandle dance = a.act(Instruction.of("Dance").with("seconds", 1.0).deadline(2));
        network.step();

        network.frozen = true;
        network.pass(MINUTE.multipliedBy(3));
        assertThat(link.isOpen() && !link.isConnected()).isTrue();
        network.frozen = false;

        network.stepUntil(dance::isDone);
        assertThat(dance.feedback().succeeded()).isTrue();
    }

    @Test
    void theGracePeriodCountsOnlyWhileTheGameRuns() {
        open(deeds.game(), CognitiveInterface.connector().retryFor(Duration.ofHours(1)));
        ActionHandle dance = start(10);
        InetSocketAddress address = relay.goDown();

        network.game.pause();
        network.pass(MINUTE);
        network.game.resume();
        network.pass(Duration.ofSeconds(5));
        relay.game = address;

        network.stepUntil(dance::isDone);
        assertThat(dance.feedback().succeeded()).isTrue();
    }

    @Test
    void aMindThatComesBackTooLateIsToldSoAndKnowsNoOutcome() {
        open();
        ActionHandle dance = start(FOR_EVER);
        InetSocketAddress address = relay.goDown();
        network.pass(Duration.ofSeconds(20));
        relay.game = address;

        network.stepUntil(() -> !link.isOpen());
        assertThat(dance.feedback().status()).isEqualTo(ActionStatus.UNKNOWN);
        assertThat(network.call(link::awaitClose).message()).contains("grace period");
    }

    @Test
    void aMindBacksOffAndInTheEndGivesUp() {
        open();
        ActionHandle dance = start(FOR_EVER);
        relay.goDown();

        assertThat(network.stepUntil(() -> !link.isOpen())).isBetween(Duration.ofSeconds(30), Duration.ofSeconds(31));
        assertThat(relay.calls).isBetween(30, 40);
        assertThat(dance.feedback().status()).isEqualTo(ActionStatus.UNKNOWN);
        assertThat(network.call(link::awaitClose).code()).isEqualTo("link-lost");
    }

    @Test
    void aMindCallsForAsLongAsItsGameWouldKeepItsBodies() {
        open(deeds.game().limits(limits -> limits.gracePeriod(MINUTE.multipliedBy(2))), CognitiveInterface.connector());
        ActionHandle dance = start(1);
        InetSocketAddress address = relay.goDown();
        network.pass(MINUTE);
        relay.game = address;

        network.stepUntil(dance::isDone);
        assertThat(dance.feedback().succeeded()).isTrue();
    }

    @Test
    void whatAMindAskedForWhileItsGracePeriodRanOutIsNotDone() {
        List<String> embodied = new ArrayList<>();
        open(deeds.game().onEmbodied(body -> embodied.add(body.entity().id())), CognitiveInterface.connector());
        InetSocketAddress address = relay.goDown();
        network.pass(Duration.ofSeconds(20));
        link.embodyAll(Map.of("Person", body -> {}));
        relay.game = address;

        network.stepUntil(() -> !link.isOpen());
        network.step();
        assertThat(embodied).containsExactly("a");
    }

    @Test
    void aMindThatDoesNotRetryLosesItsBodiesAtOnce() {
        open(deeds.game(), CognitiveInterface.connector().retryFor(Duration.ZERO));
        start(FOR_EVER);
        relay.cut();
        network.step();

        assertThat(link.isOpen()).isFalse();
        assertThat(deeds.of(FOR_EVER)).containsExactly(Deeds.STARTED, "link-closed");
    }

    @Test
    void aMindThatIsSentMoreThanItsMemoryLimitIsToldSoAndDoesNotCallAgain() {
        open(deeds.game(), CognitiveInterface.connector().memoryLimit(1 << 20));
        start(FOR_EVER);

        for (String id : List.of("a", "b")) {
            network.game.entityWithId(id).orElseThrow().handle(Town.Person.class).animation = "€".repeat(40_000);
        }
        network.pass(Duration.ofSeconds(1));

        assertThat(link.isOpen()).isFalse();
        assertThat(network.call(link::awaitClose).message()).contains("memory limit");
        assertThat(relay.calls).isOne();
    }

    @Test
    void aMindMayStartBeforeItsGame() {
        network.start(deeds.game(), "a");
        relay = network.relay();
        relay.goDown();
        Future<CognitiveInterface> connecting = network.startConnecting(CognitiveInterface.connector(), relay);
        network.settleUntil(() -> relay.calls > 0);
        network.pass(Duration.ofSeconds(20));
        assertThat(connecting).isNotDone();

        relay.game = network.game.address();
        network.pass(Duration.ofSeconds(1));
        assertThat(network.await(connecting).bodies()).hasSize(1);
    }

    @Test
    void noOneElseGetsTheBodyOfAMindThatMayComeBack() {
        open();
        relay.goDown();
        network.step();
        CognitiveInterface other = network.connect(CognitiveInterface.connector(), network.relay());

        assertThatThrownBy(() -> network.call(() -> other.embody("a"))).hasMessageContaining("grace period");
    }

    @Test
    void lockStepWaitsForAMindThatResumesAndSkipsNoTurn() {
        open(deeds.game().clock(Clock.lockStep("a")), CognitiveInterface.connector());
        network.updating = false;
        Future<Boolean> playing =
                network.begin(() -> IntStream.rangeClosed(0, 20).allMatch(tick -> network.game.update(Rig.TICK)));
        for (long tick = 1; tick <= 20; tick++) {
            (tick % 2 == 0 ? relay.toGame : relay.toMind).cutAfter(tick / 4);
            a.endTurn();
            long expected = tick;
            network.settleUntil(() -> {
                if (!link.isConnected()) {
                    network.step();
                }
                return a.view().tick() == expected;
            });
        }
        a.endTurn();
        assertThat(network.await(playing)).isTrue();
        assertThat(relay.cuts).isEqualTo(20);
    }

    @Test
    void aSilentMindCostsLockStepOneTimeOutAndIsWaitedForAgainOnceItHasEndedATurn() {
        open(
                deeds.game()
                        .clock(Clock.lockStep("a").timeout(Duration.ofMillis(1)))
                        .onFault(fault -> {}),
                CognitiveInterface.connector());
        List<String> timeOuts = new ArrayList<>();
        relay.toMind.tap = bytes ->
                Pattern.compile("turn-timeout").matcher(bytes).results().forEach(found -> timeOuts.add(found.group()));

        network.pass(Duration.ofSeconds(2));
        assertThat(timeOuts).hasSize(1);

        a.endTurn();
        network.pass(Duration.ofSeconds(2));
        assertThat(timeOuts).hasSize(2);
        assertThat(network.game.time().tick()).isEqualTo(40);
    }

    @Test
    void lockStepGoesOnWithoutAMindThatNeverComesBack() {
        open(
                deeds.game().clock(Clock.lockStep("a")),
                CognitiveInterface.connector().retryFor(Duration.ofDays(9)));
        network.updating = false;
        relay.goDown();

        Future<Boolean> update = network.begin(() -> network.game.update(Rig.TICK));
        network.settleUntil(() -> {
            network.step();
            return update.isDone();
        });
        assertThat(network.await(update)).isTrue();
    }

    @Test
    void closingEitherSideWhileTheLinkIsDownEndsItsActionsAndItsThread() {
        open();
        ActionHandle dance = start(FOR_EVER);
        relay.goDown();
        network.step();

        link.close();
        network.settle();
        assertThat(dance.feedback().status()).isEqualTo(ActionStatus.UNKNOWN);
        assertThat(network.threads()).isOne();

        network.call(() -> {
            network.game.close();
            return null;
        });
        assertThat(deeds.of(FOR_EVER)).containsExactly(Deeds.STARTED, "game-closed");
        assertThat(network.threads()).isZero();
    }

    @Test
    void aMindDoesNotCallAGameBackThatHasSaidGoodbye() {
        open();
        network.call(() -> {
            network.game.close();
            return null;
        });

        assertThat(link.isOpen()).isFalse();
        assertThat(network.threads()).isZero();
    }
}
