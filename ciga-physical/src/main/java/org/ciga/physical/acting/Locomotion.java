package org.ciga.physical.acting;

import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;

/**
 * How a body gets about: the one part of a move that depends on the game. {@link Actions#move} makes an action of it.
 *
 * <p>It is called on the game thread, in the game's coordinates. One that keeps no state may serve many bodies.
 */
@FunctionalInterface
public interface Locomotion {

    /**
     * Moves or steers the body straight at the point, for one tick of this many seconds. The point may differ from one
     * tick to the next, as along a path.
     *
     * @return {@link Step#running()} on the way, {@link Step#done} on arrival, or {@link Step#fail}
     */
    Step towards(Entity body, Vec3 point, double seconds);

    /**
     * Called once when a move that started has ended, however it did. The body may be {@linkplain Entity#isRemoved
     * removed} by then, and its handle another's.
     */
    default void stop(Entity body) {}

    /** The seconds for which the body may get no nearer, as while it turns round, before it counts as blocked. */
    default double patienceSeconds() {
        return Headway.PATIENCE_SECONDS;
    }

    /** These legs, arriving as soon as the body is this near, as it must to reach something solid. */
    default Locomotion within(double distance) {
        if (!(distance >= 0)) {
            throw new IllegalArgumentException("a distance must be zero or more, not " + distance);
        }
        return steppingBy((body, point, seconds) -> {
            boolean isNear = body.currentPosition()
                    .filter(position -> position.distanceTo(point) <= distance)
                    .isPresent();
            return isNear ? Step.done() : towards(body, point, seconds);
        });
    }

    /** Legs that stop and wait as these do, and take each step by another rule, which may call these. */
    default Locomotion steppingBy(Locomotion rule) {
        Locomotion legs = this;
        return new Locomotion() {
            @Override
            public Step towards(Entity body, Vec3 point, double seconds) {
                return rule.towards(body, point, seconds);
            }

            @Override
            public void stop(Entity body) {
                legs.stop(body);
            }

            @Override
            public double patienceSeconds() {
                return legs.patienceSeconds();
            }
        };
    }
}
