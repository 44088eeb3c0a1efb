package org.ciga.physical.acting;

import java.util.function.DoubleUnaryOperator;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;

/** Ready actions, for those that need no class of their own. */
public final class Actions {

    /** So that ticks whose lengths add up to the duration end it, whatever the rounding. */
    private static final double ROUNDING = 1e-9;

    private Actions() {}

    /** Has its effect at once, and succeeds. */
    public static Action instant(Runnable effect) {
        return seconds -> {
            effect.run();
            return Step.done();
        };
    }

    /**
     * Does nothing but take this many seconds of game time, as speech or a gesture may.
     *
     * @throws IllegalArgumentException if that is NaN
     */
    public static Action lasting(double durationSeconds) {
        if (Double.isNaN(durationSeconds)) {
            throw new IllegalArgumentException("a duration must be a number of seconds, not NaN");
        }
        return new Action() {
            private double elapsed;

            @Override
            public Step body(double seconds) {
                elapsed += seconds;
                return elapsed + ROUNDING >= durationSeconds ? Step.done() : Step.running(elapsed / durationSeconds);
            }
        };
    }

    /**
     * Takes a body straight to a point, in the game's coordinates, and tells the mind how far it has got. It succeeds
     * only when the legs say so. It fails as {@code blocked} when the body has not come a centimetre nearer within
     * their {@linkplain Locomotion#patienceSeconds patience}, or at once if the point is over 10<sup>12</sup> m away; and as
     * {@code no-position} if its bridge gives it no place.
     */
    public static Action move(Entity body, Vec3 point, Locomotion legs) {
        return new Move(body, point, legs);
    }

    /**
     * Turns a body at a rate, and tells the mind how far it has got. It fails as {@code blocked} when the body has got
     * no further in two seconds, as when the game turns it back.
     *
     * @param turnBy turns it by at most so many degrees, and returns how many there were to turn before that; or NaN
     *     if it cannot face that way, which fails the action as {@code no-direction}
     * @throws IllegalArgumentException unless the rate is above zero
     */
    public static Action turn(double degreesPerSecond, DoubleUnaryOperator turnBy) {
        if (!(degreesPerSecond > 0)) {
            throw new IllegalArgumentException("a rate of turning must be above zero, not " + degreesPerSecond);
        }
        return new Action() {
            private final Headway headway = new Headway(Math.min(1, degreesPerSecond / 2));

            @Override
            public Step body(double seconds) {
                double most = degreesPerSecond * seconds;
                double degrees = turnBy.applyAsDouble(most);
                if (Double.isNaN(degrees)) {
                    return Step.fail("no-direction", "the body cannot face that way");
                }
                if (degrees <= most) {
                    return Step.done();
                }
                return headway.stalls(degrees, seconds, Headway.PATIENCE_SECONDS)
                        ? Step.fail("blocked", "something keeps the body from turning")
                        : Step.running(headway.progress());
            }
        };
    }
}
