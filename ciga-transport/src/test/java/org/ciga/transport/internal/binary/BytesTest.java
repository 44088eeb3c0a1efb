package org.ciga.transport.internal.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.transport.internal.Depot.SCHEMA;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Image;
import org.ciga.ontology.None;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.transport.internal.Depot;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.Weight;
import org.ciga.transport.internal.state.Values;
import org.junit.jupiter.api.Test;

/** Numbers, values and percepts come back from the binary form as they went in, and a reader keeps to its limits. */
class BytesTest {
    private static final Map<String, Object> EVERY_KIND = Map.of(
            "size",
            0.1f,
            "heat",
            -0.1,
            "serial",
            -5_000_000_000L,
            "sealed",
            true,
            "address",
            "Café",
            "corner",
            new Vec3(1, -2.5, 3),
            "colour",
            "green",
            "marks",
            List.of(1L, -300L),
            "picture",
            Image.ofRgbBytes(1, 2, new byte[] {1, 2, 3, 4, 5, -6}),
            "under",
            "lid");

    private static byte[] bytes(Consumer<ByteWriter> content) {
        ByteWriter out = new ByteWriter();
        content.accept(out);
        return Arrays.copyOf(out.array(), out.size());
    }

    private static ByteReader reader(Consumer<ByteWriter> content) {
        byte[] bytes = bytes(content);
        return new ByteReader(bytes, 0, bytes.length);
    }

    private static <T> void assertComesBack(T value, BiConsumer<T, ByteWriter> write, Function<ByteReader, T> read) {
        ByteReader in = reader(out -> write.accept(value, out));
        assertThat(read.apply(in)).isEqualTo(value);
        assertThat(in.hasMore()).isFalse();
    }

    private static void assertRefused(Consumer<ByteWriter> write, Consumer<ByteReader> read, String problem) {
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> read.accept(reader(write)))
                .withMessageContaining(problem);
    }

    private static Term stacked(Map<String, ?> attributes) {
        return SCHEMA.concept("Stacked").term(attributes);
    }

    @Test
    void aWriterGrowsForWhateverComesAtTheEndOfItsBuffer() {
        List<Consumer<ByteWriter>> items = List.of(
                out -> out.put(7),
                out -> out.unsigned(-1),
                out -> out.shortSigned(-1 << 20),
                out -> out.float64(0.1),
                out -> out.text("x".repeat(300)),
                out -> {
                    int start = out.extend(5);
                    Arrays.fill(out.array(), start, start + 5, (byte) 9);
                });
        for (Consumer<ByteWriter> item : items) {
            for (int before = 0; before < 130; before++) {
                byte[] padding = new byte[before];
                byte[] all = bytes(
                        item.andThen(out -> out.put(padding, 0, padding.length)).andThen(item));
                assertThat(all).startsWith(bytes(item)).endsWith(bytes(item)).hasSize(before + 2 * bytes(item).length);
            }
        }
    }

    @Test
    void aShortNumberHasTheBytesOfAnyOtherAtEachLength() {
        for (int edge : new int[] {0, 1 << 6, 1 << 7, 1 << 13, 1 << 14, 77_777, (1 << 20) - 1}) {
            for (int value : new int[] {edge - 1, edge, -edge, -edge - 1}) {
                assertThat(bytes(out -> out.shortSigned(value))).isEqualTo(bytes(out -> out.signed(value)));
            }
        }
    }

    @Test
    void everyKindOfValueComesBackInATermAndInAnObject() {
        for (Map<String, Object> given : List.of(
                EVERY_KIND, Map.<String, Object>of("sealed", false, "under", None.NONE, "holds", List.of("lid")))) {
            assertComesBack(stacked(given), BinaryValues::write, in -> BinaryValues.readTerm(SCHEMA, in));

            Values sent = Depot.values(given);
            Values read = Depot.values(Map.of());
            BinaryValues.readInto(read, reader(out -> BinaryValues.write(sent, sent.present(), out)));
            Map<String, Object> got = new HashMap<>();
            given.keySet()
                    .forEach(name ->
                            got.put(name, read.get(Depot.CRATE.attribute(name).index())));
            assertThat(got).isEqualTo(given);
        }
    }

    @Test
    void feedbackComesBackWithEachOfItsParts() {
        for (ActionPercept feedback : List.of(
                ActionPercept.of("m1", ActionStatus.SCHEDULED),
                ActionPercept.of("m1", ActionStatus.SCHEDULED).withReports(List.of(stacked(EVERY_KIND))),
                ActionPercept.of("m1", ActionStatus.FAILED, new Cause("fell", Cause.Stage.EFFECTS, "it fell")),
                new ActionPercept(
                        "m1",
                        ActionStatus.RUNNING,
                        OptionalDouble.of(0.25),
                        Optional.empty(),
                        Optional.empty(),
                        List.of()),
                new ActionPercept(
                        "m1",
                        ActionStatus.SUCCEEDED,
                        OptionalDouble.empty(),
                        Optional.empty(),
                        Optional.of("luck"),
                        List.of()))) {
            assertComesBack(feedback, BinaryPercepts::write, in -> BinaryPercepts.readAction(SCHEMA, in));
        }
    }

    @Test
    void eventsMessagesTimesAndTurnsComeBack() {
        assertComesBack(
                new EventPercept(stacked(Map.of()), Optional.of("crane"), 300, 7.5),
                BinaryPercepts::write,
                in -> BinaryPercepts.readEvent(SCHEMA, in));
        assertComesBack(
                new MessagePercept(
                        "ann",
                        SCHEMA.concept("Stack"),
                        Intent.of(Performative.AGREE).content("yes")),
                BinaryPercepts::write,
                in -> BinaryPercepts.readMessage(SCHEMA, in));
        assertComesBack(new GameTime(300, 7.5, true), BinaryTime::write, BinaryTime::read);
        assertComesBack(new GameTime(300, 7.5, false), BinaryTime::write, BinaryTime::read);
        assertComesBack(new ToGame.Done(null, "ann", -1), BinaryRequests::write, BinaryRequests::readDone);
    }

    @Test
    void anInstructionWithNoOptionsGainsNone() {
        ToGame.Act act = new ToGame.Act(null, "ann", "m1", Instruction.of("Stack"), 0, null);

        Instruction read = BinaryRequests.readAct(SCHEMA, reader(out -> BinaryRequests.write(SCHEMA, act, out)))
                .instruction();

        assertThat(read.deadline()).isEmpty();
        assertThat(read.intent()).isEmpty();
    }

    @Test
    void aStatusPastTheLastIsRefused() {
        assertRefused(
                out -> {
                    out.text("m1");
                    out.unsigned(ActionStatus.values().length);
                },
                in -> BinaryPercepts.readAction(SCHEMA, in),
                "there is no status");
    }

    @Test
    void aCountMayNotExceedTheBytesThatAreLeft() {
        assertRefused(out -> out.put(new byte[] {3, 'a', 'b'}, 0, 3), ByteReader::text, "more items than it has bytes");
        assertRefused(out -> out.unsigned(-1), ByteReader::text, "more items than it has bytes");
        assertRefused(
                out -> out.put(new byte[] {1, 1, 0, 0}, 0, 4), ByteReader::image, "ends in the middle of an image");
    }

    @Test
    void aNumberHasAtMostTenBytes() {
        assertRefused(
                out -> {
                    for (int i = 0; i < 10; i++) {
                        out.put(0x80);
                    }
                    out.put(0);
                },
                ByteReader::unsigned,
                "more than 64 bits");
    }

    @Test
    void theLargestImageComesBack() {
        Image image = Image.ofRgbBytes(1, Image.MAX_PIXELS, new byte[3 * Image.MAX_PIXELS]);
        Image flat = Image.ofRgbBytes(2, 1, new byte[6]);

        assertComesBack(image, (picture, out) -> out.image(picture), ByteReader::image);
        assertComesBack(flat, (picture, out) -> out.image(picture), ByteReader::image);
    }

    @Test
    void skippingGivesTheStartOfWhatWasSkipped() {
        ByteReader in = reader(out -> out.put(new byte[] {2, 0, 0, 9}, 0, 4));

        assertThat(in.skip(in.count())).isEqualTo(1);
        assertThat(in.octet()).isEqualTo(9);
    }

    @Test
    void aTermIsRefusedOnceItsValuesItemsTextsAndPixelsWeighMoreThanTheLimit() {
        Term term = stacked(EVERY_KIND);
        byte[] bytes = bytes(out -> BinaryValues.write(term, out));
        int textsAndPixels = 5 + 3 + 6;
        long weight = Weight.ofEmptyTerm(term.type()) + Weight.ITEM * (EVERY_KIND.size() + 2L) + textsAndPixels;

        assertThat(BinaryValues.readTerm(SCHEMA, new ByteReader(bytes, 0, bytes.length, weight)))
                .isEqualTo(term);
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> BinaryValues.readTerm(SCHEMA, new ByteReader(bytes, 0, bytes.length, weight - 1)))
                .matches(BadMessage::isTooLarge);
    }
}
