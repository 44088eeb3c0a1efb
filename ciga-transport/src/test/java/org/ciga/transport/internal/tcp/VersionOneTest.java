package org.ciga.transport.internal.tcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.ontology.Schema;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.binary.BinaryRequests;
import org.ciga.transport.internal.binary.ByteReader;
import org.ciga.transport.internal.json.JsonBatchWriter;
import org.ciga.transport.internal.json.JsonInput;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.json.JsonRequests;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToGame.Control;
import org.ciga.transport.internal.message.ToGame.Control.Command;
import org.ciga.transport.internal.message.ToMind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * The files in {@code version-1} stand for the games and minds that users have shipped. If a test here fails, mend the
 * code. A new kind of message may be added to the files, but none may change.
 *
 * <p>Each direction has the same messages in both encodings, written from the page on the protocol and not by this code.
 * They have every kind of message, and every kind of value, state, flag and change. What is read
 * from either encoding is written as JSON again, and must still have all that the JSON file has.
 *
 * <p>What an observer is sent is JSON in both encodings, and no Java reads it. So its file is compared with what is
 * written for the same game.
 */
class VersionOneTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @ParameterizedTest
    @EnumSource
    void aMindReadsAllThatAGameSent(Encoding encoding) throws IOException {
        Echo mind = new Echo();
        NoticeReader reader = new NoticeReader(encoding, 1 << 26, mind);
        for (byte[] message : messages("to-mind", encoding)) {
            ToMind notice = reader.read(Unpooled.wrappedBuffer(message));
            if (notice != null) {
                mind.receive(notice);
            }
        }

        assertNothingIsLost(messages("to-mind", Encoding.JSON), mind.lines);
        assertThat(kindsOf(ToMind.class).filter(kind -> kind != ToMind.Report.class))
                .as("the kinds of message, each of which needs a place in the files")
                .isSubsetOf(mind.kinds);
    }

    @ParameterizedTest
    @EnumSource
    void aGameReadsAllThatAMindSent(Encoding encoding) throws IOException {
        byte[] welcome = messages("to-mind", Encoding.JSON).get(0);
        Schema schema = Schema.fromJson(JSON.readTree(welcome).get("schema").toString());
        List<byte[]> lines = new ArrayList<>();
        Set<Class<?>> kinds = new HashSet<>();
        List<ToGame> ofObservers = new ArrayList<>();
        for (byte[] message : messages("to-game", encoding)) {
            ToGame request = read(schema, encoding, message);
            kinds.add(request.getClass());
            if (request instanceof ToGame.OfObserver) {
                ofObservers.add(request);
            } else {
                lines.add(JsonRequests.write(request));
            }
        }

        // The file ends with an observer's requests, which the library has no way to write.
        assertThat(ofObservers)
                .map(request -> request.toString())
                .containsExactly(
                        new ToGame.Observe(10, "ann").toString(),
                        new ToGame.Why(11, "ann", "box", 0).toString(),
                        new ToGame.Why(12, "ann", null, 40).toString(),
                        new Control(null, Command.PAUSE, null).toString(),
                        new Control(null, Command.RESUME, null).toString(),
                        new Control(null, Command.STEP, null).toString(),
                        new Control(null, Command.NEW_WORLD, null).toString(),
                        new Control(null, Command.RELEASE, "bob").toString());
        List<byte[]> sent = messages("to-game", Encoding.JSON);
        assertNothingIsLost(sent.subList(0, sent.size() - ofObservers.size()), lines);
        assertThat(kindsOf(ToGame.class))
                .as("the kinds of message, each of which needs a place in the files")
                .isSubsetOf(kinds);
    }

    @Test
    void anObserverIsStillSentAllThatItWas() throws IOException {
        byte[] welcome = messages("to-mind", Encoding.JSON).get(0);
        Schema schema = Schema.fromJson(JSON.readTree(welcome).get("schema").toString());

        assertNothingIsLost(messages("to-observer", Encoding.JSON), WatchedDepot.tell(schema));
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(VersionOneTest::kindsOf)
                : Stream.of(type);
    }

    private static ToGame read(Schema schema, Encoding encoding, byte[] message) {
        int start = encoding == Encoding.BINARY ? 1 : 0;
        return switch (encoding == Encoding.BINARY ? message[0] : Framing.JSON) {
            case Framing.ACT -> BinaryRequests.readAct(schema, new ByteReader(message, start, message.length));
            case Framing.DONE -> BinaryRequests.readDone(new ByteReader(message, start, message.length));
            case Framing.JSON ->
                JsonRequests.read(
                        schema, new JsonInput(Limits.REQUEST_WEIGHT).parse(message, start, message.length - start));
            default -> throw new AssertionError("no request is of kind " + message[0]);
        };
    }

    private static List<byte[]> messages(String direction, Encoding encoding) throws IOException {
        String name = "/version-1/" + direction + (encoding == Encoding.BINARY ? ".bin" : ".jsonl");
        ByteBuf stream;
        try (InputStream in = VersionOneTest.class.getResourceAsStream(name)) {
            stream = Unpooled.wrappedBuffer(in.readAllBytes());
        }
        if (name.endsWith("to-game.bin")) {
            assertThat(stream.readInt()).isEqualTo(Framing.BINARY_OPENING);
        }
        EmbeddedChannel channel = new EmbeddedChannel(Framing.decoder(encoding, Limits.MESSAGE_BYTES, () -> false));
        channel.writeInbound(stream);
        List<byte[]> messages = new ArrayList<>();
        for (ByteBuf message = channel.readInbound(); message != null; message = channel.readInbound()) {
            messages.add(ByteBufUtil.getBytes(message));
            message.release();
        }
        assertThat(messages).isNotEmpty();
        return messages;
    }

    private static void assertNothingIsLost(List<byte[]> sent, List<byte[]> read) throws IOException {
        assertThat(read).hasSameSizeAs(sent);
        for (int i = 0; i < sent.size(); i++) {
            assertHolds(JSON.readTree(read.get(i)), JSON.readTree(sent.get(i)), "line " + (i + 1));
        }
    }

    /** A message may gain fields, but no attributes and no items of a list. */
    private static void assertHolds(JsonNode read, JsonNode sent, String place) {
        if (sent.isObject()) {
            sent.properties()
                    .forEach(field ->
                            assertHolds(read.path(field.getKey()), field.getValue(), place + "/" + field.getKey()));
        }
        if (sent.isArray() || place.matches(".*/(attributes|args)")) {
            assertThat(read).as(place).hasSameSizeAs(sent);
        }
        for (int i = 0; sent.isArray() && i < sent.size(); i++) {
            assertHolds(read.path(i), sent.get(i), place + "/" + i);
        }
        if (sent.isNumber() && read.isNumber()) {
            assertThat(read.decimalValue()).as(place).isEqualByComparingTo(sent.decimalValue());
        } else if (sent.isValueNode()) {
            assertThat(read).as(place).hasToString(sent.toString());
        }
    }

    /** A mind that writes down what it gets, as a game would write it. */
    private static final class Echo implements UntroubledMind {
        final List<byte[]> lines = new ArrayList<>();
        final Set<Class<?>> kinds = new HashSet<>();
        private final JsonBatchWriter batches = new JsonBatchWriter(lines::add);

        @Override
        public void receive(ToMind message) {
            kinds.add(message.getClass());
            if (message instanceof ToMind.Batch batch) {
                batches.write(batch);
            } else {
                batches.observe(message);
                lines.add(JsonNotices.write(message));
            }
        }

        @Override
        public int remembered() {
            return 10;
        }

        @Override
        public int bodiesAskedFor() {
            return 2;
        }
    }
}
