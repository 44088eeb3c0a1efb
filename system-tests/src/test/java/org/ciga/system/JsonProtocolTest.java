package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ciga.system.RawClient.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.physical.PhysicalInterface;
import org.ciga.physical.governing.Clock;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The JSON lines that clients in other languages are written against. */
class JsonProtocolTest {
    private final Town.Person person = new Town.Person(0, 0);
    private final Town.Thing fire = new Town.Thing(6, 2);
    private PhysicalInterface game;

    @BeforeEach
    void startGame() {
        game = Town.game().clock(Clock.lockStep()).listen(0).build();
        game.add(person, "a");
        game.prepare(fire).id("fire").as("Fire").add();
    }

    @AfterEach
    void closeGame() {
        game.close();
    }

    @Test
    void theWelcomeCarriesTheSchemaAndTheBodies() throws IOException {
        try (RawClient client = new RawClient(game)) {
            client.send("{'type':'hello','protocol':1,'a_later_field':[1]}");
            JsonNode welcome = client.read();

            assertThat(welcome.path("type").asText()).isEqualTo("welcome");
            assertThat(welcome.path("protocol").asInt()).isEqualTo(1);
            assertThat(welcome.path("resume").asText()).isNotEmpty();
            assertThat(welcome.path("clock").asText()).isEqualTo("lock-step");
            assertThat(welcome.path("bodies")).isEqualTo(json("[{'id':'a','class':'Person'}]"));
            assertThat(Schema.fromJson(welcome.path("schema").toString()).toJson())
                    .isEqualTo(Town.SCHEMA.toJson());
        }
    }

    @Test
    void anObjectAppearsThenOnlyItsChangesAreSent() throws IOException {
        fire.size = 0.4;
        try (RawClient client = RawClient.holding(game, "a")) {
            assertThat(client.tick(game, "a").at("/objects/1")).isEqualTo(json("""
                    {'id':'fire','change':'appeared','class':'Fire','generation':2,
                     'attributes':{'position':[6.0,0.0,2.0],'facing':[1.0,0.0,0.0],'size':0.4}}"""));
            assertThat(client.tick(game, "a"))
                    .isEqualTo(json("{'type':'percepts','body':'a','tick':2,'time':0.2,'turn':true}"));

            fire.at = new Vec3(1, 0, 0);
            assertThat(client.tick(game, "a").path("objects"))
                    .isEqualTo(json(
                            "[{'id':'fire','change':'changed','attributes':{'position':[1.0,0.0,0.0],'heat':20.0}}]"));
            fire.at = new Vec3(2, 0, 0);
            assertThat(client.tick(game, "a").at("/objects/0/unknown")).isEqualTo(json("['heat']"));

            game.emit("Waved", fire);
            game.remove(fire);
            JsonNode last = client.tick(game, "a");
            assertThat(last.path("objects")).isEqualTo(json("[{'id':'fire','change':'destroyed'}]"));
            assertThat(last.path("events"))
                    .isEqualTo(
                            json(
                                    "[{'class':'Waved','source':'fire','attributes':{'position':[2.0,0.0,0.0]},'tick':5,'time':0.5}]"));
        }
    }

    @Test
    void anActionReportsProgressAndItsAbortCarriesACause() throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            client.send("{'type':'act','body':'a','id':'any text ü','action':'MoveTo','args':{'destination':[1,0,0]}}");
            assertThat(client.tick(game, "a").path("actions"))
                    .isEqualTo(
                            json(
                                    "[{'id':'any text ü','status':'scheduled'},{'id':'any text ü','status':'running','progress':0.1}]"));

            client.send("{'type':'abort','body':'a','id':'any text ü'}");
            assertThat(client.tick(game, "a").path("actions")).isEqualTo(json("""
                    [{'id':'any text ü','status':'aborted',
                      'cause':{'code':'aborted','stage':'body','message':'its mind aborted it'}}]"""));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'action':'MoveTwo'                                            | unknown-action      | MoveTo
            'action':'MoveTo','args':{'destinaton':[1,0,0]}               | invalid-argument    | destination
            'action':'MoveTo','args':{'destination':[1,0]}                | invalid-argument    | destination
            'action':'MoveTo','args':{'destination':[1e999,0,0]}          | invalid-argument    | destination
            'action':'MoveTo','args':{'destination':{'x':1}}              | invalid-argument    | destination
            'action':'MoveTo'                                             | invalid-argument    | destination
            'action':'PickUp','args':{'target':'fire'}                    | invalid-argument    | Portable
            'action':'OpenDoor','args':{'target':'x'}                     | not-implemented     | OpenDoor
            'action':'Wait','after':'nothing'                             | unknown-predecessor | nothing
            'action':'Wait','world':7                                     | old-world           | world 7
            'action':'Wait','intent':{'performative':'inform'}            | invalid-intent      | perceptibility
            'action':'Say','intent':{'performative':'cfp','content':{'class':'Fier'}} | invalid-intent | Fire
            """)
    void anInstructionThatIsNotAllowedIsRejectedWithItsCause(String fields, String code, String mentions)
            throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            client.tick(game, "a");
            client.send("{'type':'act','body':'a','id':'m1'," + fields + "}");
            JsonNode actions = client.tick(game, "a").path("actions");

            assertThat(actions).hasSize(1);
            assertThat(actions.at("/0/status").asText()).isEqualTo("rejected");
            assertThat(actions.at("/0/cause/code").asText()).isEqualTo(code);
            assertThat(actions.at("/0/cause/message").asText()).contains(mentions);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'embody',                                               | bad-message          | column 18
            [1,2]                                                           | bad-message          | JSON object
            {'type':'done','body':'a'} {}                                   | bad-message          | not valid JSON
            {'type':'done','body':'a','body':'b'}                           | bad-message          | Duplicate field 'body'
            {'body':'a'}                                                    | bad-message          | 'type' is missing
            {'type':'emboddy'}                                              | bad-message          | embody
            {'type':'embody','body':7}                                      | bad-message          | 'body' must be text, not 7
            {'type':'hello','protocol':1}                                   | bad-message          | already
            {'type':'act','body':'a','id':'','action':'Wait'}               | bad-message          | 'id'
            {'type':'act','body':'a','id':'m','action':'Wait','args':[]}    | bad-message          | 'args' must be an object
            {'type':'act','body':'a','id':'m','action':'Wait','deadline':0} | bad-message          | above zero
            {'type':'act','body':'a','id':'m','action':'Say','intent':{'performative':'shout'}} | bad-message | intent.performative
            {'type':'embody','body':'a'}                                    | body-taken           | 'a'
            {'type':'embody','body':'fire'}                                 | unknown-body         | 'fire'
            {'type':'act','body':'b','id':'m','action':'Wait'}              | not-held             | 'b'
            {'type':'subscribe','body':'a','where':'Fire and sise > 1'}     | bad-subscription     | size
            {'type':'subscribe','body':'a','where':'Fire','attributes':['age']} | bad-subscription | 'age'
            {'type':'unsubscribe','body':'a','id':'s'}                      | unknown-subscription | 's'
            """)
    void aBadMessageGetsAnErrorAndTheLinkStaysOpen(String line, String code, String mentions) throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            JsonNode error = client.ask(line);

            assertThat(error.path("code").asText()).isEqualTo(code);
            assertThat(error.path("message").asText()).contains(mentions).doesNotContain("Source", "Feature");
            assertThat(client.tick(game, "a").path("objects")).hasSize(2);
        }
    }

    @Test
    void anErrorNamesTheBodyAndTheIdOfARequestThatHasNoRef() throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            for (String rest : List.of(
                    "'act','deadline':0,'action':'Wait'", "'act'", "'subscribe','where':'Fier'", "'unsubscribe'")) {
                JsonNode error = client.ask("{'body':'a','id':'q','type':" + rest + "}");
                assertThat(List.of(
                                error.path("type").asText(),
                                error.path("body").asText(),
                                error.path("id").asText()))
                        .containsExactly("error", "a", "q");
            }
        }
    }

    @Test
    void aRefOfAnyTypeIsEchoedInAnOkAndInAnError() throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            for (String ref : List.of("0", "-3", "1.5", "'x'", "true", "{'n':[1]}", "123456789012345678901234567890")) {
                assertThat(client.ask("{'type':'abort','body':'a','id':'m','ref':" + ref + "}")
                                .path("ref"))
                        .isEqualTo(json(ref));
                assertThat(client.ask("{'type':'nonsense','ref':" + ref + "}").path("ref"))
                        .isEqualTo(json(ref));
            }
        }
    }

    @Test
    void bytesThatAreNoTextAndDeepNestingGetAnErrorToo() throws IOException {
        try (RawClient client = RawClient.holding(game, "a")) {
            for (byte[] line : List.of(
                    new byte[] {'{', '"', (byte) 0xFF, '"', '\n'}, new byte[] {0, 0, (byte) 0xFF, (byte) 0xFE, '\n'})) {
                client.sendBytes(line);
                assertThat(client.next("error").path("code").asText()).isEqualTo("bad-message");
            }
            assertThat(client.ask("{'type':" + "[".repeat(100_000))
                            .path("message")
                            .asText())
                    .contains("nesting")
                    .doesNotContain("StreamRead");
            assertThat(client.tick(game, "a").path("objects")).hasSize(2);
        }
    }

    @Test
    void anIdThatIsPendingOrRecentDoesNotRunAgain() throws IOException {
        String step = "{'type':'act','ref':2,'body':'a','id':'m1','action':'MoveTo','args':{'destination':[0.1,0,0]}}";
        try (RawClient client = RawClient.holding(game, "a")) {
            assertThat(client.ask(step).path("type").asText()).isEqualTo("ok");
            assertThat(client.ask(step).path("code").asText()).isEqualTo("duplicate-id");
            client.tick(game, "a");
            client.tick(game, "a");
            assertThat(person.at.x()).isEqualTo((double) 0.1f);

            JsonNode again = client.ask(step);
            assertThat(again.path("code").asText()).isEqualTo("duplicate-id");
            assertThat(again.path("id").asText()).isEqualTo("m1");
            assertThat(client.tick(game, "a").has("actions")).isFalse();
        }
    }

    @Test
    void aBodyCanBeReleasedAndTakenAgainInOneWriteAndItsIdsStartAfresh() throws IOException {
        String wait = "{'type':'act','body':'a','id':'m1','action':'Wait','args':{'seconds':9}}";
        try (RawClient client = RawClient.holding(game, "a")) {
            client.send(wait);
            client.tick(game, "a");
            client.send("{'type':'release','ref':2,'body':'a'}\n{'type':'embody','ref':3,'body':'a'}\n" + wait
                    + "\n{'type':'done','body':'a'}");
            // The second holding's turn may not have reached the game when the first one's ends.
            client.next("offered");
            client.next("offered");
            game.update(Rig.TICK);

            String[] types = {"ok", "error", "released", "percepts"};
            assertThat(client.next(types).at("/actions/0/status").asText()).isEqualTo("aborted");
            assertThat(client.next(types).path("type").asText()).isEqualTo("released");
            assertThat(client.next(types).path("ref").asInt()).isEqualTo(2);
            assertThat(client.next(types)).isEqualTo(json("{'type':'ok','ref':3,'body':'a'}"));
            JsonNode fresh = client.next(types);
            assertThat(fresh.at("/objects/0/change").asText()).isEqualTo("appeared");
            assertThat(fresh.at("/actions/1/status").asText()).isEqualTo("running");
        }
    }

    @Test
    void aMessageCarriesTheSenderTheActAndTheIntent() throws IOException {
        game.add(new Town.Person(2, 0), "b");
        String intent =
                "'performative':'request','receivers':['a'],'conversation_id':'c1','content':{'class':'PickUp','attributes':{'target':'x'}}";
        try (RawClient a = RawClient.holding(game, "a");
                RawClient b = RawClient.holding(game, "b")) {
            b.send("{'type':'act','body':'b','id':'m1','action':'Say','intent':{" + intent + "}}");
            b.send("{'type':'done','body':'b'}");

            assertThat(a.tick(game, "a").path("messages"))
                    .isEqualTo(json("[{'sender':'b','act':'Say'," + intent + "}]"));
        }
    }
}
