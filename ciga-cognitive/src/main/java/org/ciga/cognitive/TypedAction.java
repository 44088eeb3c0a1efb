package org.ciga.cognitive;

import org.ciga.ontology.Term;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.WhenBusy;

/** An action with its arguments, made by a generated {@code of} or read from a message. See {@link Typed}. */
public interface TypedAction extends Typed {

    @Override
    Term untyped();

    /** An instruction to do it. */
    default Instruction instruction() {
        return Instruction.of(untyped().type().iri()).with(Field.valuesByIri(untyped()));
    }

    /** Its instruction, with {@link Instruction#whenBusy(WhenBusy)}. */
    default Instruction whenBusy(WhenBusy choice) {
        return instruction().whenBusy(choice);
    }

    /** Its instruction, with {@link Instruction#after(String)}. */
    default Instruction after(String instructionId) {
        return instruction().after(instructionId);
    }

    /** Its instruction, with {@link Instruction#deadline(double)}. */
    default Instruction deadline(double seconds) {
        return instruction().deadline(seconds);
    }

    /** Its instruction, with {@link Instruction#intent(Intent)}. */
    default Instruction intent(Intent meaning) {
        return instruction().intent(meaning);
    }
}
