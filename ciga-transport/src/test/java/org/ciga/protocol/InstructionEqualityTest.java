package org.ciga.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class InstructionEqualityTest {
    private static List<Instruction> oneForEachPart() {
        Instruction walk = Instruction.of("Walk");
        return List.of(
                walk,
                Instruction.of("Run"),
                walk.with("speed", 1),
                walk.whenBusy(WhenBusy.PREEMPT),
                walk.after("m1"),
                walk.deadline(2),
                walk.intent(Intent.of(Performative.INFORM)));
    }

    @Test
    void instructionsAreEqualOnlyIfAllTheirPartsAre() {
        assertThat(oneForEachPart()).isEqualTo(oneForEachPart()).hasSameHashCodeAs(oneForEachPart());
        oneForEachPart().forEach(one -> assertThat(oneForEachPart()).containsOnlyOnce(one));
    }
}
