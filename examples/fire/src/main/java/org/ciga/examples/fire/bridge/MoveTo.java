package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.MoveToCall;
import org.ciga.examples.fire.game.Person;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Step;
import org.dyn4j.geometry.Vector2;

/** Walks straight to a point, and gives up when that no longer brings it closer. */
final class MoveTo implements Action {
    private static final double ARRIVED_METRES = 0.01;
    private static final double HEADWAY_METRES = 0.05;
    private static final double PATIENCE_SECONDS = 0.75;

    private final Person walker;
    private final Vector2 destination;
    private final double wholeWay;
    private double closest;
    private double secondsStuck;

    MoveTo(MoveToCall call) {
        walker = call.actor(Person.class);
        destination = Floor.at(call.destination());
        wholeWay = walker.position().distance(destination);
        closest = wholeWay;
    }

    @Override
    public Step body(double seconds) {
        double left = walker.position().distance(destination);
        if (left <= ARRIVED_METRES) {
            return Step.done();
        }
        if (closest - left >= HEADWAY_METRES) {
            closest = left;
            secondsStuck = 0;
        } else if (secondsStuck > PATIENCE_SECONDS) {
            return Step.fail("blocked", "something solid is in the way");
        }
        secondsStuck += seconds;
        walker.walkToward(destination, seconds);
        return Step.running(1 - closest / wholeWay);
    }

    @Override
    public void onEnded() {
        walker.stop();
    }
}
