package org.ciga.transport.internal.binary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Performative;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.state.Identity;
import org.ciga.transport.internal.state.Layouts;
import org.ciga.transport.internal.state.Values;
import org.junit.jupiter.api.Test;

/** The binary decoders, with no socket. */
class BinaryDecodingTest {
    private static final Schema SCHEMA =
            Ontologies.load(Path.of(System.getProperty("ciga.root"), "ontologies", "fire.ttl"));

    private static final Instruction INSTRUCTION = Instruction.of("Say")
            .with("loudness", 70f)
            .whenBusy(WhenBusy.PREEMPT)
            .after("m0")
            .deadline(2.5)
            .intent(Intent.of(Performative.REQUEST)
                    .to("b", "c")
                    .with(Intent.Field.REPLY_WITH, "r1")
                    .content(SCHEMA.concept("MoveTo").term(Map.of("destination", new Vec3(1, 2, 3)))));

    private static byte[] bytes(Consumer<ByteWriter> content) {
        ByteWriter out = new ByteWriter();
        content.accept(out);
        return Arrays.copyOf(out.array(), out.size());
    }

    private static ByteReader reader(byte[] bytes) {
        return new ByteReader(bytes, 0, bytes.length);
    }

    private static byte[] act() {
        return bytes(out -> BinaryRequests.write(SCHEMA, new ToGame.Act(null, "a", "m1", INSTRUCTION, 3, null), out));
    }

    /** A frame in which so many bodies see the same two people. */
    private static byte[] frame(int bodies) {
        Concept human = SCHEMA.concept("Human");
        Values values = new Values(new Layouts(SCHEMA).of(human));
        values.set(human.attribute("position").index(), new Vec3(1, 0, -2));
        values.set(human.attribute("age").index(), 41L);
        values.set(human.attribute("holds").index(), "bucket");
        Backlog others = new Backlog();
        others.add(new EventPercept(SCHEMA.concept("Ignited").term(Map.of()), Optional.of("fire"), 7, 0.7));
        others.add(ActionPercept.of("m1", ActionStatus.FAILED, new Cause("blocked", Cause.Stage.BODY, "a wall")));
        others.add(new MessagePercept(
                "b", SCHEMA.concept("Say"), INSTRUCTION.intent().orElseThrow()));
        FrameWriter frame = new FrameWriter();
        for (int body = 0; body < bodies; body++) {
            frame.begin(body, "body" + body);
            frame.show(0, values.present());
            frame.update(1, values.present(), 1, values, values.present() & ~1);
            frame.end(others, false);
        }
        frame.table()
                .declare(
                        0,
                        new Identity("first", 1, human),
                        values,
                        values.layout().all());
        frame.table().declare(1, new Identity("second", 2, human), values, 1);
        return bytes(out -> frame.finish(7, 0.7, out));
    }

    @Test
    void numbersSurviveAtTheEdgesOfTheirRange() {
        for (long value : new long[] {0, 1, -1, 127, 128, Long.MAX_VALUE, Long.MIN_VALUE}) {
            ByteReader in = reader(bytes(out -> {
                out.signed(value);
                out.unsigned(value);
                out.float64((double) value);
            }));
            assertThat(in.signed()).isEqualTo(value);
            assertThat(in.unsigned()).isEqualTo(value);
            assertThat(in.float64()).isEqualTo((double) value);
            assertThat(in.hasMore()).isFalse();
        }
    }

    @Test
    void anInstructionKeepsEveryOption() {
        ToGame.Act act = BinaryRequests.readAct(SCHEMA, reader(act()));

        assertThat(List.of(act.body(), act.id(), act.world())).containsExactly("a", "m1", 3L);
        assertThat(act.instruction().arguments()).isEqualTo(INSTRUCTION.arguments());
        assertThat(act.instruction().whenBusy()).isEqualTo(WhenBusy.PREEMPT);
        assertThat(act.instruction().after()).contains("m0");
        assertThat(act.instruction().deadline()).hasValue(2.5);
        assertThat(act.instruction().intent()).isEqualTo(INSTRUCTION.intent());
    }

    @Test
    void bodiesThatSeeOneObjectShareOneVersionOfIt() {
        List<ToMind.Batch> batches = new ArrayList<>();
        new FrameReader(SCHEMA, 0).read(reader(frame(2)), batches::add);

        assertThat(batches).extracting(ToMind.Batch::body).containsExactly("body0", "body1");
        assertThat(batches.get(0).view().get(0).values())
                .isSameAs(batches.get(1).view().get(0).values());
        assertThat(batches.get(1).view().get(1).attributes())
                .isEqualTo(Map.of("position", new Vec3(1, 0, -2), "age", 41L, "holds", "bucket"));
    }

    @Test
    void anInstructionCutShortAtAnyByteIsABadMessage() {
        byte[] whole = act();
        for (int length = 0; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> BinaryRequests.readAct(SCHEMA, reader(cut)))
                    .isInstanceOf(BadMessage.class);
        }
    }

    @Test
    void damagedBytesAreReadOrRefusedAndNeverThrowAnythingElse() {
        Random random = new Random(1);
        byte[] act = act();
        byte[] frame = frame(2);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            byte[] damaged = (round % 2 == 0 ? act : frame).clone();
            for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt(random.nextBoolean() ? 16 : 256);
            }
            try {
                if (round % 2 == 0) {
                    BinaryRequests.readAct(SCHEMA, reader(damaged));
                } else {
                    new FrameReader(SCHEMA, 0).read(reader(damaged), batch -> {});
                }
            } catch (BadMessage expected) {
                refused++;
            }
        }
        assertThat(refused).isBetween(2_000, 19_000);
    }
}
