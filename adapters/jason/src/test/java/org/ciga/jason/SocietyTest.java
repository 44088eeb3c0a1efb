package org.ciga.jason;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Mind;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.Reason;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SocietyTest extends InTheYard {
    private static final String HELLO = "!hi. +!hi : me(B) & age(B, A) <- .my_name(N); .print(N, \" \", A).";

    @Test
    void agentsComeAndGoWithTheBodiesOfAClassThatNoOtherAgentNames() {
        show.program("hello", HELLO).start("boss hello.asl [body=bob]; hello [each=\"Person\"];");
        Yard.Person late = new Yard.Person(1);
        show.game.add(late, "Late One");
        assertThat(show.lines("'Late One'", 1)).containsExactly("'Late One' 30");
        assertThat(show.minds.agents()).containsExactly("'Late One'", "ann", "boss");

        show.game.remove(late);
        show.game.embodiment(show.ann).withdraw("a cutscene");
        show.test.stepUntil("they have ended", () -> show.minds.agents().equals(List.of("boss")));
        show.game.embodiment(show.ann).offer();
        assertThat(show.lines("ann", 2)).containsExactly("ann 30", "ann 30");
    }

    @Test
    void agentsSpawnBodiesWhichGoWhenTheyEnd() throws InterruptedException {
        show.program("kid", HELLO).start("kid [spawn=\"Person[age(7)]\"] #2;");
        assertThat(show.lines("kid1", 1)).containsExactly("kid1 7");
        assertThat(show.lines("kid2", 1)).containsExactly("kid2 7");
        show.minds.close();
        assertThat(show.minds.awaitClose().code()).isEqualTo("stopped");
        show.test.step();
        assertThat(show.yard.log).containsExactly("despawned", "despawned");
    }

    @Test
    void aSpawnThatTheGameRefusesEndsTheProjectWithTheCause() throws InterruptedException {
        show.program("elder", "").start("elder [spawn=\"person[age(200)]\"];");
        Reason end = show.minds.awaitClose();
        assertThat(end.code()).isEqualTo("refused");
        assertThat(end.message()).startsWith("yard.mas2j: agent elder: ").contains("Person");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ann a.asl; a [each="Persn"];              | agent a: .*did you mean.*Person.*
            ann a.asl; a [each=apple];                | agent a: no Apple is a body
            ann a.asl; a [spawn=dragon];              | agent a: the game has no class dragon; it has .*person.*
            ann a.asl; a [body=ann];                  | agent a: .*ann.*
            ann a.asl; a agentClass no.Such;          | agent a: the class no.Such is not on the class path
            a [each=person]; b a.asl [each="Person"]; | agent b: another agent takes each Person already
            """)
    void aProjectThatDoesNotFitTheGameSaysWhyAndHoldsNoBody(String agents, String message) {
        JasonMinds minds = show.program("a", "").build(agents, 1);
        assertThatThrownBy(minds::start)
                .isInstanceOf(ProjectException.class)
                .hasMessageMatching("yard.mas2j: " + message);
        show.test.step();
        assertThat(show.game.embodiment(show.ann).hasMind()).isFalse();
        assertThat(minds.agents()).isEmpty();
    }

    @Test
    void aMindOfTheProjectDrivesAnyBodyThatItIsGiven() {
        show.test.embody("bob", show.program("hello", HELLO).build("hello;", 1).mind("hello"));
        assertThat(show.lines("bob", 1)).containsExactly("bob 30");
    }

    @Test
    void anAgentThatTakesABodyOverHasItsSubscriptionsAndHearsHowItsActionsEnd() {
        show.apple("a1", 1);
        show.program("old", """
                !go.
                +!go <- ciga.subscribe(person); ciga.subscribe(apple); rest(0.1); .print(resting); rest(5).
                """).program("heir", """
                !go.
                +!go <- ciga.subscribe(person); ciga.unsubscribe(apple); walk([0.5,0,0]).
                +inherited(Action, Status) <- .print(Action, " ", Status).
                """);
        JasonMinds minds = show.build("old; heir;", 1);
        takeAnnOver(show.test.minds(), minds.mind("old"));
        show.lines("ann", 1);
        show.test.step(2);
        show.printed("ann").clear();

        CognitiveInterface other = show.test.connect();
        Body heir = takeAnnOver(other, show.build("heir;", 1, other).mind("heir"));

        assertThat(show.lines("ann", 2)).containsExactly("rest(0.1) succeeded", "rest(5) succeeded");
        assertThat(heir.view().objects("Apple")).isEmpty();
        assertThat(heir.view().object("bob")).isPresent();
        minds.close();
    }

    private Body takeAnnOver(CognitiveInterface link, Mind mind) {
        BodyOffer ann = link.bodies().stream()
                .filter(offer -> offer.id().equals("ann"))
                .findFirst()
                .orElseThrow();
        CompletableFuture<Body> body = link.takeOver(ann, mind).toCompletableFuture();
        show.test.stepUntil("it is granted", 100_000, body::isDone);
        return body.join();
    }

    @Test
    void agentsWithNoBodyAndJasonsServicesWorkAsEver() throws InterruptedException {
        show.program("boss", """
                !go.
                +!go <- .df_subscribe("picker"); .create_agent(clerk, "clerk.asl"); walk([1,0,0]).
                -!go[cause(C)] <- .print(C); .all_names(All); .print(All).
                +provider(P, "picker") <- .df_search("picker", Found); .print(Found); .send(P, achieve, report).
                +done[source(S)] <- .print(S); .kill_agent(clerk); .all_names(All); .print(All); .stopMAS(300).
                """)
                .program("clerk", "+!note[source(S)] <- .send(boss, tell, done).")
                .program("ann", """
                        !go. +!go <- .df_register("picker").
                        +!report <- .send(clerk, achieve, note).
                        +jag_shutting_down(T) <- .print(T).
                        """)
                .start("boss [body=none]; ann;");
        assertThat(show.lines("boss", 5))
                .containsExactly("no_body", "[ann,boss,clerk]", "[ann]", "clerk", "[ann,boss]");
        assertThat(show.lines("ann", 1)).containsExactly("300");
        show.test.step(3);
        assertThat(show.minds.awaitClose()).isEqualTo(new Reason("stopped", "boss stopped the project"));
    }

    @Test
    void aMessageToNoAgentFailsWithAdvice() {
        show.ann("!go. +!go <- .send(bob, tell, a). -!go[error_msg(M)] <- .print(M).");
        assertThat(show.printed("ann").get(0)).contains("no agent bob", "send=speech");
    }

    private List<String> gossip(long seed) {
        try (Show run = new Show(folder)) {
            for (int i = 0; i < 4; i++) {
                run.game.add(new Yard.Person(i), "p" + i);
            }
            run.program("gossip", """
                    !go.
                    +!go <- .all_names(All); .shuffle(All, [To|_]); .random(R); X = math.random(5);
                        .send(To, signal, rumour(R)); walk([X,0,0])[deadline(0.3)]; !!go.
                    -!go <- !!go.
                    +rumour(R)[source(S)] : me(Me) & position(Me, P) <- ciga.time(T); .print(S, R, P, T).
                    """).build("gossip [each=person];", seed).start();
            run.test.step(30);
            return run.minds.agents().stream()
                    .flatMap(agent -> run.printed(agent).stream())
                    .toList();
        }
    }

    @Test
    void inLockStepTheSameSeedGivesTheSameRun() {
        List<String> first = gossip(7);
        assertThat(first).hasSizeGreaterThan(40);
        assertThat(gossip(7)).isEqualTo(first);
        assertThat(gossip(8)).isNotEqualTo(first);
    }

    @Test
    void aUsersOwnArchitectureInitialBeliefsAndGoalsAreKept() {
        show.program("ann", "+!go(X) : mood(M) <- ponder; walk([X,0,0]); .print(M).")
                .start("ann [beliefs=\"mood(calm)\", goals=\"go(1)\"] agentArchClass " + Pondering.class.getName()
                        + ";");
        assertThat(show.lines("ann", 1)).containsExactly("calm");
    }
}
