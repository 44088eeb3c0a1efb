package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.PickUpCall;
import org.ciga.examples.fire.game.FireGame;
import org.ciga.examples.fire.game.Person;
import org.ciga.examples.fire.game.Tool;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;

/** Takes a tool from the floor. */
final class PickUp implements Action {
    private final FireGame game;
    private final Person person;
    private final Tool tool;

    PickUp(FireGame game, PickUpCall call) {
        this.game = game;
        person = call.actor(Person.class);
        tool = call.target(Tool.class);
    }

    @Override
    public Check checkPreconditions() {
        if (tool.equals(person.carried())) {
            return Check.achievedOtherwise("it was already in hand");
        }
        return Check.that(game.isWithin(Person.ARMS_REACH, person, tool), "out-of-reach", "it is too far away")
                .and(Check.that(!tool.isCarried(), "taken", "someone else is carrying it"));
    }

    @Override
    public Step body(double seconds) {
        person.pickUp(tool);
        return Step.done();
    }
}
