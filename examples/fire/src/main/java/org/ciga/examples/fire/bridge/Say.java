package org.ciga.examples.fire.bridge;

import java.util.function.Consumer;
import org.ciga.examples.fire.contract.game.SayCall;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Intent;

/** Speaking only takes time. CIGA works out who hears it. */
final class Say implements Action {
    private static final double SECONDS = 1.5;

    private final Action speaking = Actions.lasting(SECONDS);
    private final SayCall call;
    private final Consumer<Intent> onSaid;

    Say(SayCall call, Consumer<Intent> onSaid) {
        this.call = call;
        this.onSaid = onSaid;
    }

    @Override
    public Step body(double seconds) {
        Step step = speaking.body(seconds);
        if (step instanceof Step.Ended) {
            call.intent().ifPresent(onSaid);
        }
        return step;
    }
}
