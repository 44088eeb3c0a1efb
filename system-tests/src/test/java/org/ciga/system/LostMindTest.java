package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.physical.governing.WhenLost;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Instruction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LostMindTest {
    private static final double FIRST = 8;
    private static final double SECOND = 2;

    private final Network network = new Network();
    private final Deeds deeds = new Deeds();
    private final List<String> released = new ArrayList<>();
    private final List<Body> fallbacks = new CopyOnWriteArrayList<>();
    private Relay relay;
    private CognitiveInterface link;
    private CognitiveInterface standingBy;

    @AfterEach
    void close() {
        network.close();
    }

    /** A mind has given its body a plan of two steps, and a fallback stands by. */
    private void open(WhenLost choice) {
        network.start(
                deeds.game()
                        .limits(limits -> limits.gracePeriod(Duration.ZERO))
                        .whenMindIsLost(choice)
                        .onReleased((body, reason) -> released.add(reason.code())),
                "a",
                "b");
        standingBy = network.connect(CognitiveInterface.connector(), network.relay());
        standingBy.standBy(Map.of("Person", fallbacks::add));
        Body body = embodyAnew();
        ActionHandle first = body.act("Dance", Map.of("seconds", FIRST));
        body.act(Instruction.of("Wait").with("seconds", SECOND).after(first.id()));
        network.step();
    }

    private Body embodyAnew() {
        relay = network.relay();
        link = network.connect(CognitiveInterface.connector(), relay);
        return network.call(() -> link.embody("a"));
    }

    private void loseMind() {
        int before = released.size();
        relay.goDown();
        network.stepUntil(() -> released.size() > before);
        network.step();
    }

    @Test
    void byDefaultItsActionsAreAbortedAndTheBodyIsFree() {
        open(WhenLost.ABORT);
        loseMind();
        network.pass(Duration.ofSeconds(12));

        assertThat(deeds.of(FIRST)).containsExactly(Deeds.STARTED, "link-lost");
        assertThat(deeds.of(SECOND)).isEmpty();
        assertThat(released).containsExactly("link-lost");
        assertThat(standingBy.bodies()).noneMatch(BodyOffer::held).noneMatch(BodyOffer::orphaned);
        assertThat(fallbacks).isEmpty();
    }

    @Test
    void aBodyMayFinishItsWholePlan() {
        open(WhenLost.FINISH);
        loseMind();
        assertThat(deeds.of(FIRST)).containsExactly(Deeds.STARTED);
        assertThat(standingBy.bodies()).noneMatch(BodyOffer::held);

        network.pass(Duration.ofSeconds(12));
        assertThat(List.of(deeds.of(FIRST), deeds.of(SECOND))).containsOnly(List.of(Deeds.STARTED, Deeds.SUCCEEDED));
    }

    @Test
    void aNewMindOrAWithdrawalEndsWhatABodyWasFinishing() {
        open(WhenLost.FINISH);
        loseMind();
        embodyAnew().act("Dance", Map.of("seconds", 99.0));
        network.step();
        assertThat(deeds.of(FIRST)).containsExactly(Deeds.STARTED, "new-mind");

        loseMind();
        network.game.embodiment(network.game.entityWithId("a").orElseThrow()).withdraw("a cutscene");
        assertThat(deeds.of(99)).containsExactly(Deeds.STARTED, "withdrawn");
    }

    @Test
    void aFallbackDrivesTheBodyUntilAnotherMindAsksForItAndAgainIfThatIsLost() {
        open(WhenLost.HAND_OVER);
        loseMind();
        network.settleUntil(() -> fallbacks.size() == 1);
        Body fallback = fallbacks.get(0);
        fallback.act("Dance", Map.of("seconds", 99.0));
        network.step();
        assertThat(fallback.id()).isEqualTo("a");
        assertThat(deeds.of(FIRST)).containsExactly(Deeds.STARTED, "link-lost");

        Body returned = embodyAnew();
        network.step();
        assertThat(deeds.of(99)).containsExactly(Deeds.STARTED, "handed-back");
        assertThat(network.await(fallback.released().toCompletableFuture()).code())
                .isEqualTo("handed-back");
        assertThat(returned.view().self().id()).isEqualTo("a");

        loseMind();
        network.settleUntil(() -> fallbacks.size() == 2);
    }

    @Test
    void aFallbackGetsTheBodyBackFromAMindThatIsLostBeforeTheGameHasUpdated() {
        open(WhenLost.HAND_OVER);
        loseMind();
        network.settleUntil(() -> fallbacks.size() == 1);

        Relay brief = network.relay();
        CognitiveInterface passing =
                network.connect(CognitiveInterface.connector().retryFor(Duration.ZERO), brief);
        network.call(() -> passing.embody("a"));
        brief.cut();
        network.step();

        network.settleUntil(() -> fallbacks.size() == 2);
    }

    @ParameterizedTest
    @EnumSource
    void aMindThatClosesItsLinkIsNotLost(WhenLost choice) {
        open(choice);
        link.close();
        network.step();

        assertThat(deeds.of(FIRST)).containsExactly(Deeds.STARTED, "link-closed");
        assertThat(standingBy.bodies()).noneMatch(BodyOffer::held).noneMatch(BodyOffer::orphaned);
        assertThat(fallbacks).isEmpty();
    }
}
