package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.game.Person;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Step;

/** Turns on the spot. */
record TurnTo(ActionCall call) implements Action {

    @Override
    public Step body(double seconds) {
        boolean facesIt = call.actor(Person.class).turnToward(Floor.at(call.vector("destination")), seconds);
        return facesIt ? Step.done() : Step.running();
    }
}
