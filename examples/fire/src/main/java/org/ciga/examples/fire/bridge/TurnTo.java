package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.TurnToCall;
import org.ciga.examples.fire.game.Person;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Step;

/** Turns on the spot. */
record TurnTo(TurnToCall call) implements Action {

    @Override
    public Step body(double seconds) {
        boolean facesIt = call.actor(Person.class).turnToward(Floor.at(call.destination()), seconds);
        return facesIt ? Step.done() : Step.running();
    }
}
