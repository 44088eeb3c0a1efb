package org.ciga.libgdx;

import org.ciga.libgdx.internal.Numbers;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Action;
import org.ciga.physical.acting.Actions;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/** Turns things the shorter way round, at a rate. {@link FlatPopulation#turning} makes one; it may serve many bodies, on the render thread. */
public final class Turning {
    private final FlatPopulation<?, ?> things;
    private final double degreesPerSecond;

    Turning(FlatPopulation<?, ?> things, double degreesPerSecond) {
        this.things = things;
        this.degreesPerSecond = Numbers.positive("a rate of turning", degreesPerSecond);
    }

    /**
     * An action that turns a body on the spot until it faces in a direction. It fails as {@code no-direction} if that
     * has no length in the game's plane, or if the body's pose has no angle.
     */
    public Action turn(Entity body, Vec3 direction) {
        return Actions.turn(degreesPerSecond, most -> turn(things, body, direction, most));
    }

    /** These legs, with the body turning the way it goes, as in a game seen from above. */
    public Locomotion along(Locomotion legs) {
        return legs.steppingBy((body, point, seconds) -> {
            Vec3 position = body.currentPosition().orElse(point);
            Step step = legs.towards(body, point, seconds);
            if (step instanceof Step.Running) {
                turn(things, body, point.minus(position), degreesPerSecond * seconds);
            }
            return step;
        });
    }

    /** Turns by at most so many degrees, and returns how many there were to turn, or NaN if it cannot. */
    private static <T> double turn(FlatPopulation<T, ?> things, Entity body, Vec3 direction, double most) {
        T thing = body.handle(things.handleClass);
        double facing = things.pose.degrees(thing);
        if (Double.isNaN(facing) || (direction.x() == 0 && direction.y() == 0)) {
            return Double.NaN;
        }
        double whole = Math.IEEEremainder(Math.toDegrees(Math.atan2(direction.y(), direction.x())) - facing, 360);
        things.pose.turn(thing, (float) (facing + Math.copySign(Math.min(most, Math.abs(whole)), whole)));
        return Math.abs(whole);
    }
}
