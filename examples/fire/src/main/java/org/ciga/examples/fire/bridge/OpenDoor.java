package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.OpenDoorCall;
import org.ciga.examples.fire.game.Door;
import org.ciga.examples.fire.game.FireGame;
import org.ciga.examples.fire.game.Person;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;
import org.ciga.protocol.Cause;

/** Pushes a door until it is open. */
final class OpenDoor implements Action {
    private final FireGame game;
    private final Person person;
    private final Door door;

    OpenDoor(FireGame game, OpenDoorCall call) {
        this.game = game;
        person = call.actor(Person.class);
        door = call.target(Door.class);
    }

    @Override
    public Step body(double seconds) {
        if (door.isOpen()) {
            return Step.achievedOtherwise("someone else opened it");
        }
        if (!isInReach()) {
            door.letGo();
            return Step.fail("out-of-reach", "the door is no longer in reach");
        }
        door.push(seconds);
        return door.isOpen() ? Step.done() : Step.running(door.swing());
    }

    @Override
    public Check checkPreconditions() {
        return door.isOpen()
                ? Check.achievedOtherwise("it was already open")
                : Check.that(isInReach(), "out-of-reach", "the door is too far away");
    }

    @Override
    public void onAborted(Cause cause) {
        door.letGo();
    }

    private boolean isInReach() {
        return game.isWithin(Person.ARMS_REACH, person, door);
    }
}
