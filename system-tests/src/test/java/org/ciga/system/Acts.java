package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.ciga.cognitive.Body;
import org.ciga.ontology.Vec3;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.protocol.Cause;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Performative;
import org.ciga.protocol.WhenBusy;

/** The town's instructions, and how they end, in few words. */
final class Acts {
    private Acts() {}

    static Instruction lasting(String action, double seconds) {
        return Instruction.of(action).with("seconds", seconds);
    }

    static Instruction endless(String action) {
        return lasting(action, 1e12);
    }

    static Instruction moveTo(double x, double z) {
        return Instruction.of("MoveTo").with("destination", new Vec3(x, 0, z));
    }

    static Instruction say(String text, double seconds) {
        return lasting("Say", seconds).intent(Intent.of(Performative.INFORM).content(text));
    }

    static WhenBusy anyWhenBusy(Random random) {
        return List.of(WhenBusy.values()).get(random.nextInt(WhenBusy.values().length));
    }

    static Cause assertEnded(ActionPercept feedback, ActionStatus status, String code) {
        assertThat(feedback.status()).as("%s", feedback).isEqualTo(status);
        Cause cause = feedback.cause().orElseThrow();
        assertThat(cause.code()).isEqualTo(code);
        return cause;
    }

    /** Waits until a body is released, and returns the code of the reason. */
    static String reasonOf(Body body) throws Exception {
        return body.released().toCompletableFuture().get().code();
    }
}
