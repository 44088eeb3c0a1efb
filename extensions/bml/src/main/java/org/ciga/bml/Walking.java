package org.ciga.bml;

import java.util.Objects;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Check;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/** See {@link Realizer#walking}. */
record Walking(Locomotion legs, double speed, double distance) implements Realizer {
    private static final double NEAR_ENOUGH_METRES = 0.25;

    Walking {
        Objects.requireNonNull(legs, "legs");
        if (!(speed > 0 && Double.isFinite(speed) && distance >= 0 && Double.isFinite(distance))) {
            throw new IllegalArgumentException(
                    "a speed must be above zero and a distance zero or more, not " + speed + " and " + distance);
        }
    }

    @Override
    public Check check(Behaviour behaviour) {
        return Check.that(behaviour.actor().currentPosition().isPresent(), "no-position", "the body has no place")
                .and(Check.that(seconds(behaviour) <= SyncRef.LATEST_SECONDS, "too-far", "the way takes over an hour"));
    }

    @Override
    public Timing timing(Behaviour behaviour) {
        return Timing.of(seconds(behaviour));
    }

    private double seconds(Behaviour behaviour) {
        return left(behaviour.origin(), behaviour) / speed;
    }

    private double left(Entity from, Behaviour behaviour) {
        return from.currentPosition()
                .flatMap(here -> behaviour.target().currentPosition().map(here::distanceTo))
                .map(way -> Math.max(0, way - distance))
                .orElse(0.0);
    }

    @Override
    public Action start(Cue cue) {
        Behaviour behaviour = cue.behaviour();
        Entity body = behaviour.actor();
        return new Action() {
            private boolean hasArrived;

            @Override
            public Step body(double seconds) {
                double way = left(body, behaviour);
                double toGo = cue.timeOf("end") - cue.time();
                double share = toGo <= 0 ? 1 : seconds / (seconds + toGo);
                Step step = way == 0
                        ? Step.done()
                        : legs.towards(
                                body, behaviour.target().currentPosition().orElseThrow(), share * way / speed);
                hasArrived = !(step instanceof Step.Running);
                return step;
            }

            @Override
            public Check checkEffects() {
                double metres = left(body, behaviour) / body.space().unitsPerMetre();
                return Check.that(hasArrived || metres <= NEAR_ENOUGH_METRES, "blocked", "the body did not arrive");
            }

            @Override
            public void onEnded() {
                legs.stop(body);
            }
        };
    }
}
