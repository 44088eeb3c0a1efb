package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ciga.system.Survey.ask;
import static org.ciga.system.Survey.outcome;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.QueryHandle;
import org.ciga.cognitive.RefusedException;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.answering.Answer;
import org.ciga.physical.world.Space;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a query brings, in lock-step. */
@SuppressWarnings("FutureReturnValueIgnored")
class QueriesTest {
    private final Survey survey = new Survey();
    private Rig rig;
    private Body a;

    private void open(Link link, PhysicalBuilder game) {
        rig = new Rig(link, game);
        survey.running = rig.game;
        rig.add(new Town.Person(0, 0), "a");
        a = rig.embody("a").body;
        rig.tick();
    }

    @AfterEach
    void close() {
        if (rig != null) {
            rig.close();
        }
    }

    private String failure(String query, Map<String, ?> arguments) {
        return rig.finish(a.ask(query, arguments)).failure().orElseThrow().toString();
    }

    @OnEveryLink
    void eachSideWorksInItsOwnUnitsAndAnUnseenObjectIsOnlyAnId(Link link) {
        open(link, survey.game().space(Space.zUp().unitsPerMetre(100)));
        Survey.Stone near = rig.add(new Survey.Stone(), "near");
        Survey.Stone far = rig.add(new Survey.Stone(), "far");
        survey.answerer = call -> {
            assertThat(call.asker().id()).isEqualTo("a");
            assertThat(call.entity("stone", Survey.Stone.class)).isSameAs(near);
            assertThat(call.list("spots")).containsExactly(new Vec3(100, -300, 200));
            return survey.reading().with("stone", far).with("length", 10).with("spots", List.of(new Vec3(0, 50, 0)));
        };

        Term answer = rig.finish(a.ask("MeasureAgain", Map.of("stone", "near", "spots", List.of(new Vec3(1, 2, 3)))))
                .orElseThrow();

        assertThat(answer.type()).isSameAs(a.schema().concept("Reading"));
        assertThat(answer.attributes())
                .isEqualTo(Map.of("tick", 1L, "stone", "far", "length", 0.1, "spots", List.of(new Vec3(0, 0, -0.5))));
        rig.tick();
        assertThat(a.view().objects()).isEmpty();
    }

    @OnEveryLink
    void whatTheOntologyRulesOutNeverReachesTheGamesCode(Link link) {
        open(link, survey.game());
        assertThat(failure("Mesure", Map.of()))
                .isEqualTo("unknown query 'Mesure'; did you mean 'Measure'? (unknown-query)");
        assertThat(failure("Wait", Map.of())).isEqualTo("'Wait' is an action, not a query (unknown-query)");
        assertThat(failure("Measure", Map.of("ntoe", "x"))).endsWith("did you mean 'note'? (invalid-argument)");
        assertThat(failure("Measure", Map.of("note", "x", "stone", "a"))).endsWith("(invalid-target)");
        assertThat(failure("Measure", Map.of("note", "x", "spots", Collections.nCopies(5000, Vec3.ZERO))))
                .endsWith("(too-large)");
        assertThat(failure("Query", Map.of())).endsWith("(not-implemented)");
        assertThat(survey.notes).isEmpty();
    }

    @OnEveryLink
    void aGameMayDeclineAndItsMistakesAreFaultsThatTellTheMindNoSecret(Link link) {
        open(link, survey.game());
        survey.answerer = call -> Answer.decline("fog", "it is too foggy");
        assertThatThrownBy(rig.finish(ask(a, ""))::orElseThrow)
                .isInstanceOfSatisfying(
                        RefusedException.class, e -> assertThat(e.code()).isEqualTo("fog"))
                .hasMessage("it is too foggy");
        survey.answerer = call -> survey.reading().with("spots", Collections.nCopies(5000, Vec3.ZERO));
        assertThat(failure("Measure", Map.of())).endsWith("(too-large)");
        assertThat(rig.faults).isEmpty();

        survey.answerer = call -> survey.reading().with("length", "secret");
        assertThat(failure("Measure", Map.of())).endsWith("(game-error)").doesNotContain("secret");
        survey.answerer = call -> {
            throw new IllegalStateException("secret");
        };
        assertThat(failure("MeasureAgain", Map.of())).endsWith("(game-error)").doesNotContain("secret");
        for (Answer wrong :
                Arrays.asList(null, Answer.of(Map.of()), survey.reading().with("stone", new Survey.Stone()))) {
            survey.answerer = call -> wrong;
            assertThat(failure("Measure", Map.of())).endsWith("(game-error)");
        }
        assertThat(rig.faults).hasSize(2).allMatch(fault -> fault.message().contains("secret"));
    }

    @Test
    void everyMismatchIsListedWhenTheGameIsBuilt() {
        assertThatThrownBy(Survey.withoutQueries().query("Mesure", call -> null).query("Query", call -> null)::build)
                .hasMessageContainingAll(
                        "did you mean 'Measure'?",
                        "the query Query: the ontology gives it no answer",
                        "the query MeasureAgain: the ontology has it, so implement it with query()");
        assertThatThrownBy(survey.game().query("Measure", call -> null)::build).hasMessageContaining("given twice");
    }

    @OnEveryLink
    void askingTakesNoGameTimeAndResultsComeInAFixedOrder(Link link) {
        open(link, survey.game());
        rig.add(new Town.Person(1, 0), "b");
        List<String> log = new ArrayList<>();
        rig.minds.embody("b", me -> {
            while (me.isActive() && log.size() < 100) {
                QueryHandle<Term> first = ask(me, "first");
                ask(me, "second").outcome().thenRun(() -> {
                    log.add("second");
                    ask(me, "third")
                            .outcome()
                            .thenAccept(third ->
                                    log.add("third " + third.orElseThrow().integer("tick")));
                });
                log.add("first " + first.await().orElseThrow().integer("tick"));
                me.act("Wait", Map.of()).await();
            }
        });
        rig.tickUntil(() -> log.size() >= 100);
        assertThat(log)
                .isEqualTo(IntStream.iterate(1, tick -> tick + 2)
                        .limit(34)
                        .boxed()
                        .flatMap(tick -> Stream.of("second", "first " + tick, "third " + tick))
                        .toList());
    }

    @OnEveryLink
    void aListenerMayWaitForAnAnswerAndActOnOneInTheSameTurn(Link link) {
        open(link, survey.game());
        rig.add(new Town.Person(1, 0), "b");
        List<Long> lags = new ArrayList<>();
        rig.minds.embody(
                "b",
                me -> me.onPercepts(percepts -> {
                    try {
                        lags.add(ask(me, "").await().orElseThrow().integer("tick")
                                - percepts.view().tick());
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                    ask(me, "")
                            .outcome()
                            .thenRun(() ->
                                    lags.add(me.view().tick() - percepts.view().tick()));
                }));
        rig.tick(10);
        assertThat(lags).hasSize(20).containsOnly(0L);
    }

    @OnEveryLink
    void aBodyHasARateOfQueriesOfItsOwnAndMayHaveOnlySoManyPending(Link link) {
        open(link, survey.game().limits(limits -> limits.instructionRate(1, 3)));
        List<QueryHandle<Term>> asked =
                IntStream.range(0, 257).mapToObj(i -> ask(a, "")).toList();
        assertThat(outcome(asked.get(256).result().orElseThrow())).isEqualTo("too-many-queries");
        rig.finish(asked.get(255));
        assertThat(asked.subList(0, 5))
                .map(handle -> outcome(handle.result().orElseThrow()))
                .containsExactly("answered", "answered", "answered", "too-fast", "too-fast");
        assertThat(rig.finish(a.act("Wait", Map.of())).succeeded()).isTrue();
        assertThat(outcome(rig.finish(ask(a, "")))).isEqualTo("answered");
    }

    @OnEveryLink
    void aQueryEndsWithItsWorldOrItsBody(Link link) {
        open(link, survey.game());
        QueryHandle<Term> old = ask(a, "old");
        rig.game.newWorld(() -> rig.add(new Town.Person(0, 0), "a"));
        assertThat(outcome(rig.finish(old))).isEqualTo("old-world");
        rig.tick();

        QueryHandle<Term> late = ask(a, "late");
        rig.game.embodiment(rig.game.entityWithId("a").orElseThrow()).withdraw("a cutscene");
        assertThat(outcome(rig.finish(late))).isEqualTo("withdrawn");
        assertThat(outcome(ask(a, "after").result().orElseThrow())).isEqualTo("not-held");
        assertThat(survey.notes).isEmpty();
    }

    @Test
    void aJsonClientGetsAnswersAndErrorsInTheOrderOfItsRequests() throws Exception {
        open(Link.IN_PROCESS, survey.game());
        rig.add(new Town.Person(1, 0), "b");
        try (RawClient client = RawClient.holding(rig.game, "b")) {
            client.send("{'type':'ask','ref':1,'body':'b','query':'Measure','args':{'note':'hi'}}");
            client.send("{'type':'ask','ref':2,'body':'b','query':'Mesure'}");
            client.send("{'type':'ask','ref':3,'body':'a','query':'Measure'}");
            client.send("{'type':'ask','ref':4,'body':'b'}");
            client.awaitTaken();
            rig.game.awaitTurns(id -> false);

            assertThat(client.next("answer", "error"))
                    .isEqualTo(RawClient.json(
                            "{'type':'answer','ref':1,'body':'b','class':'Reading','attributes':{'tick':1}}"));
            for (String code : List.of("unknown-query", "not-held", "bad-message")) {
                assertThat(client.next("answer", "error").path("code").asText()).isEqualTo(code);
            }
        }
    }
}
