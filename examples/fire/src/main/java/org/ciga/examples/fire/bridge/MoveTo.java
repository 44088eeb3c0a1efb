package org.ciga.examples.fire.bridge;

import org.ciga.examples.fire.contract.game.MoveToCall;
import org.ciga.examples.fire.game.Person;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/** Walks straight to the spot under a point. */
record MoveTo(Person walker) implements Locomotion {
    private static final double ARRIVED_METRES = 0.01;
    private static final double PATIENCE_SECONDS = 0.75;

    static Action of(MoveToCall call) {
        Vec3 spot = new Vec3(call.destination().x(), call.destination().y(), 0);
        return Actions.move(call.actor(), spot, new MoveTo(call.actor(Person.class)).within(ARRIVED_METRES));
    }

    @Override
    public Step towards(Entity body, Vec3 point, double seconds) {
        walker.walkToward(Floor.at(point), seconds);
        return Step.running();
    }

    @Override
    public void stop(Entity body) {
        walker.stop();
    }

    @Override
    public double patienceSeconds() {
        return PATIENCE_SECONDS;
    }
}
