package org.ciga.transport.internal.binary;

import java.util.List;
import org.ciga.ontology.Schema;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.WhenBusy;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToGame;

/** The two requests that a mind may send every tick. The rare ones travel as JSON inside a binary message. */
public final class BinaryRequests {
    private static final List<WhenBusy> CHOICES = List.of(WhenBusy.values());

    private BinaryRequests() {}

    /** Writes an instruction that has passed validation. */
    public static void write(Schema schema, ToGame.Act act, ByteWriter out) {
        Instruction instruction = act.instruction();
        out.text(act.body());
        out.text(act.id());
        out.unsigned(act.world());
        BinaryValues.write(schema.concept(instruction.action()).term(instruction.arguments()), out);
        out.unsigned(CHOICES.indexOf(instruction.whenBusy()));
        out.optionalText(instruction.after());
        out.put(instruction.deadline().isPresent() ? 1 : 0);
        instruction.deadline().ifPresent(out::float64);
        out.put(instruction.intent().isPresent() ? 1 : 0);
        instruction.intent().ifPresent(intent -> BinaryPercepts.write(intent, out));
    }

    public static ToGame.Act readAct(Schema schema, ByteReader in) {
        String body = readBody(in);
        String id = BadMessage.checkId("an action's id", in.text());
        long world = in.unsigned();
        try {
            Instruction instruction =
                    Instruction.of(BinaryValues.readTerm(schema, in)).whenBusy(in.oneOf(CHOICES, "choice"));
            instruction = in.optionalText().map(instruction::after).orElse(instruction);
            if (in.octet() != 0) {
                instruction = instruction.deadline(in.float64());
            }
            if (in.octet() != 0) {
                Intent intent = BinaryPercepts.readIntent(schema, in);
                // The content goes on to other minds, so its values are checked as the arguments will be.
                instruction = instruction.intent(intent.term()
                        .map(term -> intent.content(term.type().partialTerm(term.attributes())))
                        .orElse(intent));
            }
            return new ToGame.Act(null, body, id, instruction, world, null);
        } catch (IllegalArgumentException e) {
            throw in.bad("is no valid instruction: " + e.getMessage());
        }
    }

    public static void write(ToGame.Done done, ByteWriter out) {
        out.text(done.body());
        out.signed(done.tick());
    }

    public static ToGame.Done readDone(ByteReader in) {
        return new ToGame.Done(null, readBody(in), in.signed());
    }

    private static String readBody(ByteReader in) {
        return BadMessage.checkId("a body's id", in.text());
    }
}
