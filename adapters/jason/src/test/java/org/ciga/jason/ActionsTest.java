package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ciga.ontology.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionsTest extends InTheYard {

    @Test
    void anActionSuspendsOnlyItsOwnIntentionWhichThenSeesItsEffect() {
        show.apple("a1", 1);
        show.ann("""
                !fetch. !hum.
                +!fetch <- walk([1,0,0]); ?position(ann, P); pick(a1); ?holds(ann, A); .print(P, A).
                +!hum <- rest(0.2); .print(hum); rest(0.2); .print(hum).
                """);
        assertThat(show.lines("ann", 3)).containsExactly("hum", "hum", "[1,0,0]a1");
    }

    @Test
    void aPlanReadsAnImagesSizeAndPassesItOnWhole() {
        Image photo = Image.ofRgb(2, 1, new int[] {1, 2});
        show.apple("a1", 1).photo = photo;
        show.ann("+photo(a1, P) : P = image(W, H, _) <- mix[photo(P)]; .print(W, x, H).");

        assertThat(show.lines("ann", 1)).containsExactly("2x1");
        assertThat(show.yard.mixed).containsExactly(Map.of("photo", photo));
    }

    @Test
    void twoIntentionsWithTheSameActionAreToldApart() {
        show.ann("""
                !go(a, 0). !go(b, 500).
                +!go(Name, Delay) <- .wait(Delay); rest(1); ciga.time(T); .print(Name, math.round(10 * T)).
                """);
        assertThat(show.lines("ann", 2)).containsExactly("a12", "b16");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            walk([-1,0,0])                | walled_off failed preconditions | a wall is in the way
            walk([9,0,0])[deadline(0.3)]  | deadline aborted body           | 0.3
            pick(green)                   | invalid_argument rejected validation | RedApple
            wlak([1,0,0])                 | unknown_action rejected validation   | the game has no action wlak; it has mix,
            walk(1,0,0)                   | invalid_argument rejected validation   | does not fit walk(Destination)
            walk([1,0])                   | invalid_argument rejected validation   | destination: [1,0] is not a vector
            walk(Where)                   | invalid_argument rejected validation   | destination: its variable has no value
            rest(1)[speed(2)]             | invalid_argument rejected validation   | does not fit rest(Seconds)
            rest(1)[when_busy(push)]      | invalid_argument rejected validation   | queue, preempt or reject
            rest                          | invalid_argument rejected validation | seconds
            """)
    void aFailureReachesTheFailurePlanWithItsCause(String action, String cause, String words) {
        show.apple("green", 1).colour = "Green";
        show.ann("!go. +!go <- " + action + "; .print(done).\n" + """
                -!go[cause(C)[status(S), stage(T)], error_msg(M)] <- .print(C, " ", S, " ", T); .print(M).
                """);
        assertThat(show.lines("ann", 2)).startsWith(cause).last().asString().contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".drop_intention(go)",
                ".drop_desire(go)",
                ".drop_all_intentions",
                ".succeed_goal(go)",
                ".fail_goal(go)",
                ".kill_agent(ann)",
                "walk([0,0,0])[when_busy(preempt)]"
            })
    void everyWayToEndAnIntentionAbortsItsAction(String ending) {
        show.ann("!go. !stop. +!go <- walk([9,0,0]); .print(arrived). -!go. +!stop <- .wait(500); " + ending + ".");
        show.test.step(8);
        assertThat(show.yard.log).startsWith("walk to 9", "aborted 9");
        assertThat(show.ann.at.x()).isLessThan(0.55);
        assertThat(show.printed("ann")).isEmpty();
    }

    @Test
    void aGoalsHardDeadlineRunsOnGameTimeAndAbortsItsAction() {
        show.ann("""
                !main. +!main <- !go[hard_deadline(60000)]. +!go <- rest(1000).
                -!go[error(E)] <- ciga.time(T); .print(E, math.round(T)).
                """);
        show.test.step(599);
        assertThat(show.printed("ann")).isEmpty();
        assertThat(show.lines("ann", 1)).containsExactly("deadline_reached60");
    }

    @Test
    void theEndOfADroppedActionIsNotCreditedToTheSameIntentionsNextOne() {
        show.ann("""
                !main.
                +!main <- !go; walk([2,0,0]); ?position(ann, P); .print(P).
                +!go <- walk([1,0,0]).
                @seen[atomic] +position(ann, [1,0,0]) <- .succeed_goal(go).
                """);
        assertThat(show.lines("ann", 1)).containsExactly("[2,0,0]");
    }

    @Test
    void everyKindOfValueReachesTheGame() {
        show.apple("Cox's #1", 1);
        show.ann("""
                !go.
                +!go : apple(A) <- N = 2; mix[words("say \\"hi\\""), whole(N + 1), loud(true), tint(green), things([A, bob])];
                    mix[words(plain), whole("9007199254740993")]; .print(A).
                """);
        assertThat(show.lines("ann", 1)).containsExactly("'Cox%27s #1'");
        assertThat(show.yard.mixed)
                .containsExactly(
                        Map.of(
                                "words",
                                "say \"hi\"",
                                "whole",
                                3L,
                                "loud",
                                true,
                                "tint",
                                "Green",
                                "things",
                                List.of("Cox's #1", "bob")),
                        Map.of("words", "plain", "whole", 9007199254740993L));
    }

    @Test
    void aQueryBindsItsAnswerWithinTheTickOrFailsWithItsCause() {
        show.apple("red", 1);
        show.apple("green", 2).colour = "Green";
        show.ann("""
    !all.
    +!all <- !weigh(weigh(red), weight[grams(G)]); !weigh(weigh(red), weight[grams(1)]);
        !weigh(weigh(green), _); !weigh(way(red), _).
    +!weigh(Query, Answer) <- ciga.ask(Query, Answer); .print(Answer).
    -!weigh(_, _)[cause(C)] <- .print(C).
    """);
        assertThat(show.printed("ann"))
                .containsExactly("weight[grams(150)]", "other_answer", "not_ripe", "unknown_query");
    }

    @Test
    void theAnswerToAQueryThatWasGivenUpDoesNotEndTheNextAction() {
        show.apple("red", 1);
        show.ann("""
    !main. !stop.
    +!main <- !weigh; rest(1); .print(rested).
    +!weigh <- ciga.ask(weigh(red), _); .print(weighed).
    +!stop <- for (.range(N, 1, 5)) { N > 0 }; .succeed_goal(weigh).
    """);
        show.test.step(5);
        assertThat(show.printed("ann")).isEmpty();
        assertThat(show.lines("ann", 1)).containsExactly("rested");
    }

    @Test
    void aPlanThatFailsForEverStillEndsItsTurns() {
        show.ann("!go. !tell. +!go <- fly. -!go <- !!go. +!tell <- .wait(300); .print(alive).");
        assertThat(show.lines("ann", 1)).containsExactly("alive");
    }

    @Test
    void anAgentWhoseBodyIsRemovedIsToldAndEnds() throws InterruptedException {
        show.ann("!go. +!go <- walk([9,0,0]). -!go <- !go. +released(Why) <- .print(Why).");
        show.test.step();
        show.game.remove(show.ann);
        show.test.step();
        assertThat(show.minds.awaitClose().code()).isEqualTo("body-removed");
        assertThat(show.printed("ann")).containsExactly("body_removed");
        assertThat(show.yard.log).containsExactly("walk to 9", "aborted 9");
    }

    @Test
    void waitsAndTimersRunOnGameTime() {
        Yard.Apple apple = show.apple("a1", 1);
        show.ann("""
                !go.
                +!go <- .at("now +20 s", {+!late}); .wait(10000); !when(waited);
                    .wait({+thud(_)}, 700, Elapsed); .print(Elapsed); .wait({+thud(_)}, 9000, Until); .print(Until).
                +!late <- !when(late).
                +!when(What) <- ciga.time(T); .print(What, math.round(10 * T)).
                """);
        show.test.step(109);
        show.game.emit(new Yard.Thud(apple, 1));
        assertThat(show.lines("ann", 4)).containsExactly("waited101", "700", "300", "late201");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAgentHearsOfItsReleaseFromInsideAnAtomicPlanAndFromAWorldWithoutIt(boolean newWorld)
            throws InterruptedException {
        show.ann("!go. @go[atomic] +!go <- rest(100). -!go. +released(Why) <- .print(Why).");
        if (newWorld) {
            show.game.newWorld(() -> {});
        } else {
            show.game.remove(show.ann);
        }
        show.test.step();
        show.minds.awaitClose();
        assertThat(show.printed("ann")).containsExactly(newWorld ? "new_world" : "body_removed");
    }

    @Test
    void aSuspendedIntentionStaysSoThoughItsActionEnds() {
        show.ann("""
    !go. !boss.
    +!go <- rest(0.5); .print(went).
    +!boss <- .wait(100); .suspend(go); rest(1); rest(1); .print(resuming); .resume(go).
    """);
        assertThat(show.lines("ann", 2)).containsExactly("resuming", "went");
    }

    @Test
    void aWaitThatEndedEarlyDoesNotEndTheNext() {
        show.ann("""
    !go. !ping.
    +!ping <- .wait(500); +ping.
    +!go <- .wait({+ping}, 1000); .wait({+ping}, 1000).
    -!go <- ciga.time(T); .print(math.round(10 * T)); .wait(true, 500, Elapsed); .print(Elapsed).
    """);
        assertThat(show.lines("ann", 2)).containsExactly("16", "0");
    }

    @Test
    void waitingIntentionsAreFoundInTheOrderInWhichTheyBegan() {
        show.ann("""
    !go.
    +!go <- for (.range(N, 1, 120)) { !!idle(N) }; .wait(300); .findall(N, .intend(idle(N)), Found); .print(Found).
    +!idle(_) <- .wait(9000).
    """);
        assertThat(show.lines("ann", 1))
                .containsExactly(IntStream.rangeClosed(1, 120)
                        .mapToObj(String::valueOf)
                        .collect(Collectors.joining(",", "[", "]")));
    }
}
