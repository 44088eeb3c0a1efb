package org.ciga.transport.internal.tcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.ciga.transport.internal.Depot.SCHEMA;
import static org.ciga.transport.internal.Depot.contents;

import io.netty.buffer.Unpooled;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.Reason;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.Depot;
import org.ciga.transport.internal.binary.ByteWriter;
import org.ciga.transport.internal.binary.FrameWriter;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A game's encoder joined to a mind's decoder, with no socket between them. */
class NoticesTest implements UntroubledMind {
    private static final GameTime TIME = new GameTime(3, 0.5, false);
    private static final ToMind.Welcome WELCOME = new ToMind.Welcome(
            "key", "game", SCHEMA, Set.of(), List.of(), false, TIME, 1, Duration.ZERO, Duration.ZERO);

    private final List<Encoded> sent = new ArrayList<>();
    private final List<ToMind> received = new ArrayList<>();
    private MindEncoder game;
    private NoticeReader mind;

    private void join(Encoding encoding, long memory) {
        mind = new NoticeReader(encoding, memory, this);
        game = new MindEncoder(encoding, SCHEMA, message -> {
            sent.add(message);
            byte[] kind = encoding == Encoding.BINARY ? new byte[] {message.kind()} : new byte[0];
            ToMind notice = mind.read(Unpooled.copiedBuffer(kind, message.bytes()));
            if (notice != null) {
                received.add(notice);
            }
        });
    }

    private void welcome(Encoding encoding, long memory) {
        join(encoding, memory);
        game.write(WELCOME);
        sent.clear();
        received.clear();
    }

    /** A frame in which a body sees a new crate. */
    private static ByteWriter frame(String opening, String address) {
        FrameWriter frame = new FrameWriter();
        frame.table().declare(0, Depot.crate("box"), Depot.values(Map.of("address", address)), -1L);
        frame.begin(0, opening);
        frame.show(0, Depot.bit("address"));
        frame.end(null, false);
        ByteWriter out = new ByteWriter();
        frame.finish(3, 0.5, out);
        return out;
    }

    private static ByteWriter frameOfSize(int bytes) {
        int overhead = frame("ann", "x".repeat(bytes)).size() - bytes;
        return frame("ann", "x".repeat(bytes - overhead));
    }

    private void assertLastBatchShows(String address) {
        assertThat(contents(((ToMind.Batch) received.get(received.size() - 1)).view()))
                .isEqualTo(Map.of("box", Map.of("address", address)));
    }

    @ParameterizedTest
    @EnumSource
    void aReleaseOrANewWorldLetsBothEndsStartAViewAnew(Encoding encoding) {
        welcome(encoding, 1 << 24);
        game.writeFrame(frame("ann", "first"));

        game.write(new ToMind.Released("ann", new Reason("withdrawn", "gone")));
        game.writeFrame(frame("ann", "first"));
        assertLastBatchShows("first");

        game.write(new ToMind.NewWorld(2));
        game.writeFrame(frame(null, "second"));
        assertLastBatchShows("second");
    }

    @ParameterizedTest
    @EnumSource
    void theTimeIsBinaryOnABinaryLinkAndCountsAsBytesButNoFrame(Encoding encoding) {
        join(encoding, 1 << 24);

        game.write(new ToMind.Time(TIME));

        assertThat(received).containsExactly(new ToMind.Time(TIME));
        assertThat(sent.get(0).kind()).isEqualTo(encoding == Encoding.BINARY ? Framing.TIME : Framing.JSON);
        assertThat(mind.intake.bytes()).isEqualTo(sent.get(0).bytes().length + (encoding == Encoding.BINARY ? 5 : 1));
        assertThat(mind.intake.frames()).isZero();
    }

    @Test
    void aFrameThatFillsAMessageGoesWholeAndOneByteMoreMakesTwoParts() {
        welcome(Encoding.BINARY, 1 << 24);
        game.writeFrame(frameOfSize(Limits.MESSAGE_BYTES - 1));
        assertThat(sent).map(Encoded::kind).containsExactly(Framing.FRAME);

        welcome(Encoding.BINARY, 1 << 24);
        game.writeFrame(frameOfSize(Limits.MESSAGE_BYTES));
        assertThat(sent).map(part -> part.bytes().length).containsExactly(Limits.MESSAGE_BYTES - 1, 1);
        assertThat(received).hasSize(1);
        assertThat(mind.intake.frames()).isEqualTo(1);
    }

    @Test
    void thePartsOfAFrameMayTakeAnEighthOfTheMindsMemory() {
        int most = Limits.MESSAGE_BYTES + 100;
        welcome(Encoding.BINARY, 8L * most);
        game.writeFrame(frameOfSize(most));
        assertThat(received).hasSize(1);

        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> game.writeFrame(frameOfSize(most + 1)))
                .withMessage("a frame would take more than " + most + " bytes");
    }

    @Test
    void aSecondWelcomeKeepsTheSchemaAndDropsHalfAFrame() {
        join(Encoding.BINARY, 1 << 24);
        assertThat(mind.hasSchema()).isFalse();
        game.write(WELCOME);
        assertThat(mind.hasSchema()).isTrue();
        Object first = mind.schema();
        mind.read(Unpooled.wrappedBuffer(new byte[] {Framing.PART, 1, 2, 3}));

        game.write(WELCOME);
        game.writeFrame(frame("ann", "whole"));

        assertThat(mind.schema()).isNotNull().isSameAs(first);
        assertLastBatchShows("whole");
    }

    @ParameterizedTest
    @EnumSource
    void perceptsBeforeTheWelcomeAreRefused(Encoding encoding) {
        join(encoding, 1 << 24);

        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> game.writeFrame(frame("ann", "early")))
                .withMessage("percepts came before the welcome");
    }

    @Test
    void anEmptyMessageIsRefusedInBinaryAndPassedOverInJson() {
        join(Encoding.JSON, 1 << 24);
        assertThat(mind.read(Unpooled.EMPTY_BUFFER)).isNull();

        join(Encoding.BINARY, 1 << 24);
        assertThatExceptionOfType(BadMessage.class)
                .isThrownBy(() -> mind.read(Unpooled.EMPTY_BUFFER))
                .withMessage("a binary message is empty");
    }

    @Test
    void theTimeSpentDecodingIsNoMoreThanHasPassed() {
        long start = System.nanoTime();

        welcome(Encoding.JSON, 1 << 24);

        assertThat(mind.intake.nanos()).isBetween(0L, System.nanoTime() - start);
    }

    @Override
    public void receive(ToMind message) {
        received.add(message);
    }

    @Override
    public int remembered() {
        return 0;
    }

    @Override
    public int bodiesAskedFor() {
        return 1;
    }
}
