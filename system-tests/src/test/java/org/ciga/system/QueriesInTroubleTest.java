package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.Survey.ask;
import static org.ciga.system.Survey.outcome;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.QueryHandle;
import org.ciga.ontology.Term;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.governing.Clock;
import org.ciga.transport.Encoding;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Queries while the game is paused or busy, and while links fail. */
class QueriesInTroubleTest {
    private final Survey survey = new Survey();
    private final Network network = new Network();
    private Relay relay;
    private CognitiveInterface link;
    private Body a;

    @AfterEach
    void close() {
        network.close();
    }

    private void open(PhysicalBuilder game, Encoding encoding) {
        survey.running = network.start(game, "a");
        relay = network.relay();
        link = network.connect(CognitiveInterface.connector().encoding(encoding), relay);
        a = network.call(() -> link.embody("a"));
    }

    private String stepToOutcome(QueryHandle<Term> query) {
        network.stepUntil(() -> query.result().isPresent());
        return outcome(query.result().orElseThrow());
    }

    @OnEveryLink
    void aPausedGameGoesOnAnsweringByEitherClock(Link kind) {
        for (Clock clock : List.of(Clock.realTime(), Clock.lockStep("a"))) {
            try (RunningTown town = new RunningTown(
                    kind, survey.game().clock(clock).limits(limits -> limits.instructionRate(1, 2)), "a")) {
                survey.running = town.game;
                town.game.pause();
                Body body = town.minds.embody("a");
                for (int i = 0; i < 5; i++) {
                    assertThat(town.runUntil(ask(body, "").outcome())
                                    .orElseThrow()
                                    .integer("tick"))
                            .isZero();
                }
            }
        }
    }

    @Test
    void slowQueriesAreSpreadOverUpdatesAndHoldUpNoOtherLink() {
        survey.answerer = call -> {
            for (long start = System.nanoTime(); System.nanoTime() - start < 2_100_000; ) {
                Thread.onSpinWait();
            }
            return survey.reading();
        };
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, survey.game(), "a", "b");
                CognitiveInterface other = CognitiveInterface.connect(town.game.endpoint())) {
            survey.running = town.game;
            Body eager = town.embody("a");
            IntStream.range(0, 3).forEach(i -> ask(eager, "eager"));
            ask(other.embody("b"), "other");
            town.run(1);
            assertThat(survey.notes).containsExactly("eager", "other");
            town.run(2);
            assertThat(survey.notes).hasSize(4);
        }
        try (RunningTown town = new RunningTown(Link.IN_PROCESS, survey.game().queryBudget(Duration.ofHours(1)), "a")) {
            survey.running = town.game;
            Body eager = town.embody("a");
            IntStream.range(0, 3).forEach(i -> ask(eager, "eager"));
            town.run(1);
            assertThat(survey.notes).hasSize(7);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aQueryIsAnsweredOnceWhetherItOrItsAnswerWasLost(Encoding encoding) {
        open(survey.game(), encoding);
        QueryHandle<Term> answerLost = ask(a, "answer lost");
        network.settle();
        relay.swallow();
        QueryHandle<Term> queryLost = ask(a, "query lost");
        network.stepUntil(() -> !link.isConnected());
        assertThat(survey.notes).containsExactly("answer lost");
        assertThat(answerLost.result()).isEmpty();

        assertThat(List.of(stepToOutcome(answerLost), stepToOutcome(queryLost))).containsOnly("answered");
        assertThat(survey.notes).containsExactly("answer lost", "query lost");
    }

    @Test
    void aQueryFailsWhenItsGameRestartsOrItsLinkIsLostForGood() {
        open(survey.game(), Encoding.BINARY);
        relay.goDown();
        QueryHandle<Term> beforeRestart = ask(a, "before");
        network.updating = false;
        survey.running = network.start(survey.game(), "a");
        relay.game = network.game.address();
        assertThat(stepToOutcome(beforeRestart)).isEqualTo("game-restarted");
        network.updating = true;
        assertThat(stepToOutcome(ask(a, "after"))).isEqualTo("answered");

        relay.goDown();
        assertThat(stepToOutcome(ask(a, "lost"))).isEqualTo("link-lost");
        assertThat(survey.notes).containsExactly("after");
    }

    @Test
    void largeAnswersThatPileUpFailAndTheLinkLives() {
        open(survey.game().limits(limits -> limits.instructionRate(10_000, 10_000)), Encoding.BINARY);
        survey.answerer = call -> survey.reading().with("note", "x".repeat(65_000));
        List<QueryHandle<Term>> asked =
                IntStream.range(0, 140).mapToObj(i -> ask(a, "")).toList();
        network.settle();
        asked.forEach(query -> network.game.update(Rig.TICK));

        assertThat(asked).map(this::stepToOutcome).startsWith("answered").endsWith("too-slow");
        assertThat(stepToOutcome(ask(a, ""))).isEqualTo("answered");
    }
}
