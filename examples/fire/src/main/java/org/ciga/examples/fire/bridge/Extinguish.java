package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.ExtinguishCall;
import org.ciga.examples.fire.game.FireGame;
import org.ciga.examples.fire.game.Person;
import org.ciga.examples.fire.game.Tool;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Step;

/** Takes aim, and empties the tool in hand on the fire. The game decides what comes of it. */
final class Extinguish implements Action {
    private static final double AIMING_SECONDS = 1.5;

    private final FireGame game;
    private final Person person;
    private final Object named;
    private double elapsed;

    Extinguish(FireGame game, ExtinguishCall call) {
        this.game = game;
        person = call.actor(Person.class);
        named = call.tool().handle();
    }

    @Override
    public Check checkPreconditions() {
        if (!(named instanceof Tool tool && tool.equals(person.carried()))) {
            return Check.fail("not-in-hand", "the tool must be picked up first");
        }
        return Check.that(!tool.isEmpty(), "empty", "the tool is empty")
                .and(Check.that(isInRange(), "out-of-reach", "the fire is too far away"));
    }

    @Override
    public Step body(double seconds) {
        if (game.fire().isOut()) {
            return Step.achievedOtherwise("someone else put it out");
        }
        if (!isInRange()) {
            return Step.fail("out-of-reach", "the fire is no longer in reach");
        }
        elapsed += seconds;
        if (elapsed < AIMING_SECONDS) {
            return Step.running(elapsed / AIMING_SECONDS);
        }
        game.useOnFire(person, (Tool) named);
        return Step.done();
    }

    @Override
    public Check checkEffects() {
        return Check.that(game.fire().isOut(), "flared-up", "the fire has flared up");
    }

    private boolean isInRange() {
        return game.isWithin(FireGame.TOOL_RANGE, person, game.fire());
    }
}
