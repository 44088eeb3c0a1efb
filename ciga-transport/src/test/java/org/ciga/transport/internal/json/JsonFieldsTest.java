package org.ciga.transport.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.transport.internal.Depot.SCHEMA;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the JSON readers take, assume and refuse, field by field. */
class JsonFieldsTest {
    private static final JsonInput INPUT = new JsonInput(1 << 20);

    private static Fields parse(JsonInput input, String line) {
        byte[] bytes = line.replace('\'', '"').getBytes(UTF_8);
        return input.parse(bytes, 0, bytes.length);
    }

    private static ToGame request(String line) {
        return JsonRequests.read(SCHEMA, parse(INPUT, line));
    }

    private static ToMind.Refused errorFor(String line) {
        return parse(INPUT, line).answer(new BadMessage("no"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'type':'reset'}                                             | 'seed' is missing; it must be a whole number
            {'type':'reset','seed':1.5}                                  | 'seed' must be a whole number, not 1.5
            {'type':'reset','seed':1e30}                                 | 'seed' must be a whole number
            {'type':'subscribe','body':'a','rate':'2'}                   | 'rate' must be a number, not "2"
            {'type':'subscribe','body':'a','rate':1e999}                 | 'rate' must be a number
            {'type':'subscribe','body':'a','rate':0}                     | 'rate' must be above zero, not 0
            {'type':'subscribe','body':'a','attributes':'size'}          | 'attributes' must be a list of text
            {'type':'subscribe','body':'a','attributes':['size',2]}      | 'attributes' must be a list of text
            {'type':'hello','protocol':1,'token':1234}                   | 'token' must be text, in quotes
            {'type':'embody','body':'a','epoch':0}                       | 'epoch' must be one more than
            {'type':'embody','body':'a','epoch':1,'fallback':true}       | a fallback has none
            {'type':'dance'}                                             | 'type' must be one of hello
            {'type':'control','do':'dance'}                              | one of [pause, resume, step, release, new-world]
            {'type':'act','body':'a','id':'m','action':'Stack','intent':{'performative':'agree','content':1}} | 'intent.content' must be text, or an object
            ['type']                                                     | must be a JSON object
            {'type':bye}                                                 | not valid JSON at column
            """)
    void aRequestIsRefusedByTheNameOfItsWrongField(String line, String problem) {
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> request(line))
                .withMessageContaining(problem);
    }

    @Test
    void anErrorShowsSixtyCharactersOfAWrongValue() {
        String shown = "x".repeat(58);

        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> request("{'type':'" + shown + "'}"))
                .withMessageEndingWith(shown + "\"");
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> request("{'type':'" + shown + "yz'}"))
                .withMessageEndingWith(shown + "y...");
    }

    @Test
    void anErrorEchoesARefABodyAndAnIdUpToTheLongestAllowed() {
        String id = "i".repeat(Limits.ID_CHARS);
        String ref = "r".repeat(Limits.ID_CHARS - 2);
        String line = "{'type':'abort','ref':'%s','body':'%s','id':'%2$s'}";

        assertThat(errorFor(line.formatted(ref, id))).isEqualTo(new ToMind.Refused(ref, "bad-message", "no", id, id));
        assertThat(errorFor(line.formatted(ref + "r", id + "i")))
                .isEqualTo(new ToMind.Refused(null, "bad-message", "no"));
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> request(line.formatted(ref + "r", "a")))
                .withMessageContaining("'ref' may have 256 characters");
    }

    @Test
    void aWholeRefIsALongWhateverItsSize() {
        assertThat(errorFor("{'ref':7}").ref()).isEqualTo(7L);
        assertThat(errorFor("{'ref':5000000000}").ref()).isEqualTo(5_000_000_000L);
    }

    @Test
    void aHelloHasHeartbeatsIfItAsksForThemOrMayResume() {
        assertThat(request("{'type':'hello','protocol':1}")).isEqualTo(new ToGame.Hello(null, 1));
        assertThat(request("{'type':'hello','protocol':1,'heartbeat':true}"))
                .isEqualTo(new ToGame.Hello(null, 1).keptAlive(false));
        assertThat(request("{'type':'hello','protocol':1,'resumable':true}"))
                .isEqualTo(new ToGame.Hello(null, 1).keptAlive(true));
    }

    @Test
    void whatARequestLeavesOutHasItsDefault() {
        assertThat(request("{'type':'done','body':'a'}")).isEqualTo(new ToGame.Done(null, "a", -1));
        assertThat(request("{'type':'embody','body':'a','epoch':1}")).isEqualTo(new ToGame.Embody(null, "a", false, 1));
    }

    @Test
    void aLineMayBeBlankOrStartWithAByteOrderMarkButMustBeUtf8() {
        assertThat(parse(INPUT, " ")).isNull();
        assertThat(request("\uFEFF{'type':'bye'}")).isEqualTo(new ToGame.Bye());
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> INPUT.parse(new byte[] {'{', (byte) 0xFF, '}'}, 0, 3))
                .withMessage("not valid UTF-8");
    }

    @Test
    void aLineWeighsItsBytesAndItsTokensAndOneOfTooManyIsTooLarge() {
        JsonInput fourTokens = new JsonInput(4 * Weight.ITEM);

        assertThat(parse(fourTokens, "{'a':1}").weight).isEqualTo(7 + 4 * Weight.ITEM);
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> parse(fourTokens, "{'a':[]}"))
                .matches(BadMessage::isTooLarge);
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> parse(fourTokens, "{'a':[1"))
                .withMessageStartingWith("not valid JSON");
    }

    @Test
    void aNoticeThatNeedsTheSchemaIsRefusedBeforeTheWelcome() {
        for (String type : Set.of("answer", "offered", "inherited")) {
            assertThatExceptionOfType(BadMessage.class)
                    .isThrownBy(() -> JsonNotices.read(null, parse(INPUT, "{'type':'" + type + "'}")))
                    .withMessageEndingWith("before the welcome");
        }
    }

    @Test
    void aReportHoldsFeedbackAndRawJsonAmongItsFieldsAndGoesOutAsItIs() {
        Map<String, Object> fields = Json.fields(ActionPercept.of("m1", ActionStatus.RUNNING));
        fields.put("more", List.of(new Json.Raw("{\"a\":1}"), Intent.of(Performative.AGREE)));

        assertThat(JsonNotices.write(new ToMind.Report(Json.bytes("deed", fields))))
                .asString(UTF_8)
                .isEqualTo("{'type':'deed','id':'m1','status':'running','more':[{'a':1},{'performative':'agree'}]}"
                        .replace('\'', '"'));
    }
}
