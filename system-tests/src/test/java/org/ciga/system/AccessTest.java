package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.RefusedException;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.access.Token;
import org.ciga.physical.access.Tokens;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tokens, and what a link may do with bodies. */
class AccessTest {
    private static final Tokens TOKENS = Tokens.of(
            Token.of("teacher"),
            Token.of("pupil").onlyBodies("a", "b"),
            Token.of("team").atMost(2),
            Token.of("visitor").observing());

    private final RunningTown town = new RunningTown(Link.IN_PROCESS, spawning().tokens(TOKENS), "a", "b", "c");

    private static PhysicalBuilder spawning() {
        return Town.game()
                .spawning(
                        "Person",
                        wishes -> !wishes.attributes().isEmpty() ? null : new Town.Person(0, 0),
                        person -> {});
    }

    @AfterEach
    void close() {
        town.close();
    }

    private CognitiveInterface connect(Link link, String token) {
        return link.connect(CognitiveInterface.connector().token(token), town.game);
    }

    private Body spawn(CognitiveInterface minds, Map<String, ?> wishes) {
        return town.runUntil(CompletableFuture.supplyAsync(() -> minds.spawn("Person", wishes)));
    }

    private static void assertRefused(String code, ThrowingCallable request) {
        Throwable thrown = catchThrowable(request);
        assertThat(thrown instanceof CompletionException ? thrown.getCause() : thrown)
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @Test
    void listeningBeyondLoopbackNeedsATokenOrAnOptOutButNotBoth() {
        assertThatThrownBy(() -> Town.game().listen("0.0.0.0", 0).build()).hasMessageContaining("allowAnyone()");
        assertThatThrownBy(() -> Town.game().token("t").allowAnyone().build()).hasMessageContaining("choose one");
        try (PhysicalInterface open =
                Town.game().listen("0.0.0.0", 0).allowAnyone().build()) {
            assertThat(open.address().getAddress().isAnyLocalAddress()).isTrue();
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"BINARY", "JSON"})
    void aTokenForCertainBodiesHoldsNoOtherAndSpawnsNone(Link link) {
        try (CognitiveInterface pupil = connect(link, "pupil")) {
            assertRefused("not-allowed", () -> pupil.embody("c"));
            assertRefused("not-allowed", () -> spawn(pupil, Map.of()));
            assertThat(pupil.embody("b").isActive()).isTrue();
        }
    }

    @Test
    void aNumberOfBodiesIsCountedOverAllLinksOfTheTokenWithSpawnedOnes() {
        try (CognitiveInterface first = connect(Link.BINARY, "team");
                CognitiveInterface teacher = connect(Link.BINARY, "teacher")) {
            Body a = first.embody("a");
            try (CognitiveInterface second = connect(Link.JSON, "team")) {
                assertRefused("spawn-refused", () -> spawn(second, Map.of("age", 1)));
                spawn(second, Map.of());
                assertRefused("too-many-bodies", () -> first.embody("b"));
                assertRefused("too-many-bodies", () -> spawn(first, Map.of()));
                teacher.embody("c");

                a.release();
                first.embody("b");
                assertRefused("too-many-bodies", () -> second.embody("a"));
                town.runUntil(() -> first.bodies().size() == 4);
            }
            town.runUntil(() -> first.bodies().size() == 3);
            // Taking back a body that this link has released waits for a tick, and none may have been needed yet.
            town.runUntil(a.released().toCompletableFuture());
            first.embody("a");

            town.game.remove(town.person("b"));
            assertThat(spawn(first, Map.of()).isActive()).isTrue();
        }
    }

    @Test
    void anObserverHearsOfOffersAndTimeAndHoldsNothing() {
        try (CognitiveInterface visitor = connect(Link.BINARY, "visitor")) {
            assertRefused("not-allowed", () -> visitor.embody("a"));
            assertRefused("not-allowed", () -> spawn(visitor, Map.of()));
            town.minds.embody("a");
            town.runUntil(() ->
                    visitor.time().seconds() > 1 && visitor.bodies().get(0).held());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'type':'hello','protocol':1,'token':'teacher8675309'}",
                "{'type':'hello','protocol':1,'token':8675309}",
                "{'type':'hello','protocol':1,'token':['8675309']}",
                "{'type':'hello','protocol':1,'token':x8675309}",
                "{'type':'hello','protocol':1,'token':'8675309}",
                "{'type':'hello','protocol':2,'token':'8675309'}",
                "x8675309"
            })
    void aRefusedHelloIsNeverQuoted(String hello) throws IOException {
        try (RawClient client = new RawClient(town.game)) {
            assertThat(client.ask(hello).toString()).contains("error").doesNotContain("8675309");
            assertThat(client.read()).isNull();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'type':'act','id':'m2','action':'Wait'",
                "'type':'abort','id':'m1'",
                "'type':'subscribe','where':'Door'",
                "'type':'unsubscribe','id':'s'",
                "'type':'done'",
                "'type':'release'"
            })
    void aLinkCannotUseABodyThatAnotherHoldsThatIsFreeOrThatItHasReleased(String request) throws IOException {
        try (RawClient other = new RawClient(town.game)) {
            Body a = town.embody("a");
            ActionHandle waiting = town.start(a, Acts.lasting("Wait", 1e9));
            other.greet("teacher");
            other.ask("{'type':'embody','body':'c'}");
            other.send("{'type':'release','body':'c'}");

            for (String body : List.of("a", "b", "c")) {
                other.send("{" + request + ",'body':'" + body + "'}");
            }
            other.socket.shutdownOutput();
            List<JsonNode> heard = town.runUntil(CompletableFuture.supplyAsync(other::readToEnd));
            town.run(2);

            assertThat(heard)
                    .filteredOn(message -> message.path("code").asText().equals("not-held"))
                    .extracting(message -> message.path("body").asText())
                    .containsExactly("a", "b", "c");
            assertThat(heard)
                    .filteredOn(message -> message.path("type").asText().equals("percepts"))
                    .allMatch(message -> message.path("body").asText().equals("c"));
            assertThat(waiting.isDone()).isFalse();
            assertThat(a.view().objects()).hasSize(2);
        }
    }

    @Test
    void eachLinkGetsAResumeKeyOfItsOwnWithOver128Bits() throws IOException {
        try (RawClient one = new RawClient(town.game);
                RawClient two = new RawClient(town.game)) {
            String key = one.greet("teacher").path("resume").asText();
            assertThat(Base64.getUrlDecoder().decode(key)).hasSize(24);
            assertThat(two.greet("teacher").path("resume").asText()).isNotEqualTo(key);
        }
    }
}
