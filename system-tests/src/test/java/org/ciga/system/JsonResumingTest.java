package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ciga.physical.PhysicalInterface;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Heartbeats and resuming, as a client in another language meets them. */
class JsonResumingTest {
    private final Deeds deeds = new Deeds();
    private final List<RawClient> clients = new ArrayList<>();
    private PhysicalInterface game;
    private RawClient first;
    private String key;

    @AfterEach
    void close() throws IOException {
        for (RawClient client : clients) {
            client.close();
        }
        game.close();
    }

    private JsonNode hello(String fields) throws IOException {
        clients.add(new RawClient(game));
        last().send("{'type':'hello','protocol':1," + fields + "}");
        return last().read();
    }

    private RawClient last() {
        return clients.get(clients.size() - 1);
    }

    private JsonNode resume(String token, String resumeKey, int received, int attempt) throws IOException {
        return hello(
                "'token':'%s','resume':'%s','received':%d,'attempt':%d".formatted(token, resumeKey, received, attempt));
    }

    /** The client has sent one message, and the game two. */
    private void holdA() throws IOException {
        game = deeds.game().token("ours").token("theirs").listen(0).build();
        game.add(new Town.Person(0, 0), "a");
        key = hello("'token':'ours','resumable':true").path("resume").asText();
        first = last();
        assertThat(first.outcome("{'type':'embody','ref':1,'body':'a'}")).isEqualTo("ok");
        first.next("offered");
    }

    @Test
    void theGameSaysHowMuchItGotAndSendsAgainWhatTheClientDidNot() throws IOException {
        holdA();

        assertThat(resume("ours", key, 1, 1)).isEqualTo(RawClient.json("{'type':'resumed','received':1}"));
        assertThat(last().read().path("type").asText()).isEqualTo("offered");
        assertThat(first.readToEnd())
                .allMatch(message -> message.path("type").asText().equals("ack"));

        last().awaitTaken();
        game.update(Rig.TICK);
        assertThat(last().next("percepts", "current").path("objects")).hasSize(1);
        assertThat(last().next("percepts", "current").path("attempt").asInt()).isOne();
    }

    @Test
    void anInstructionThatIsSentAgainAfterResumingRunsOnce() throws IOException {
        holdA();
        String act = "{'type':'act','ref':2,'body':'a','id':'m','action':'Wait','args':{'seconds':0}}";
        assertThat(first.outcome(act)).isEqualTo("ok");
        first.awaitTaken();
        game.update(Rig.TICK);

        resume("ours", key, 3, 1);
        last().next("error");
        assertThat(last().outcome(act)).isEqualTo("duplicate-id");
        game.update(Rig.TICK);
        assertThat(deeds.of(0)).containsExactly(Deeds.STARTED, Deeds.SUCCEEDED);
    }

    @Test
    void resumingTakesBothTheKeyAndTheToken() throws IOException {
        holdA();

        assertThat(resume("unknown", key, 2, 1).path("code").asText()).isEqualTo("wrong-token");
        for (JsonNode answer : List.of(
                resume("theirs", key, 2, 1), resume("ours", key.substring(1), 2, 1), resume("ours", "", 2, 1))) {
            assertThat(answer.path("type").asText()).isEqualTo("welcome");
            assertThat(answer.path("resume").asText()).isNotEqualTo(key);
        }
        assertThat(last().outcome("{'type':'release','ref':2,'body':'a'}")).isEqualTo("not-held");
        assertThat(first.outcome("{'type':'subscribe','ref':2,'body':'a'}")).isEqualTo("ok");
    }

    @Test
    void aHelloThatDoesNotFitTheLinkIsRefusedAndLeavesItAlone() throws IOException {
        holdA();
        resume("ours", key, 2, 5);
        RawClient resumed = last();

        assertThat(List.of(resume("ours", key, 2, 5), resume("ours", key, 1, 6), resume("ours", key, 99, 6)))
                .allMatch(answer -> answer.path("code").asText().equals("cannot-resume"));
        assertThat(resumed.outcome("{'type':'subscribe','ref':2,'body':'a'}")).isEqualTo("ok");
    }

    @Test
    void aLinkThatAcknowledgesWhatWasNeverSentIsClosed() throws IOException {
        holdA();

        assertThat(first.ask("{'type':'ack','received':99}").path("message").asText())
                .contains("from 0 to 2");
        first.next("bye");
        assertThat(resume("ours", key, 2, 1).path("type").asText()).isEqualTo("welcome");
    }

    @Test
    void goodbyeFreesTheBodiesAtOnce() throws IOException {
        holdA();
        first.send("{'type':'bye'}");
        assertThat(first.next("offered").has("held")).isFalse();

        hello("'token':'ours'");
        assertThat(last().outcome("{'type':'embody','ref':1,'body':'a'}")).isEqualTo("ok");
    }

    @Test
    void onlyAClientThatAskedForHeartbeatsIsHeldToThem() throws IOException {
        game = deeds.game()
                .limits(limits -> limits.linkTimeout(Duration.ofMillis(50)))
                .listen(0)
                .build();
        assertThat(hello("'time_interval':1").has("heartbeat")).isFalse();
        RawClient plain = last();

        assertThat(hello("'heartbeat':true").path("heartbeat").asDouble()).isEqualTo(0.01);
        assertThat(last().readToEnd())
                .isNotEmpty()
                .allMatch(message -> message.path("type").asText().equals("ack"));

        plain.send("{'type':'release','body':'a'}");
        assertThat(plain.read().path("code").asText()).isEqualTo("not-held");
    }
}
