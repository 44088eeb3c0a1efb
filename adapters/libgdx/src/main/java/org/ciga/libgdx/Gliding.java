package org.ciga.libgdx;

import com.badlogic.gdx.math.Vector2;
import java.util.Objects;
import org.ciga.libgdx.internal.Numbers;
import org.ciga.ontology.Vec3;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.acting.Step;
import org.ciga.physical.world.Entity;

/** See {@link FlatPopulation#gliding}. */
final class Gliding<T> implements Locomotion {
    /** How often a stride that meets a wall is halved, so that a long frame does not stop it far from the wall. */
    private static final int TRIES = 8;

    private final FlatPopulation<T, ?> things;
    private final double speed;
    private final Walls walls;
    private final Vector2 at = new Vector2();
    private final Vector2 stride = new Vector2();

    Gliding(FlatPopulation<T, ?> things, double speed, Walls walls) {
        this.things = things;
        this.speed = Numbers.positive("a speed", speed);
        this.walls = Objects.requireNonNull(walls);
    }

    @Override
    public Step towards(Entity body, Vec3 point, double seconds) {
        T thing = body.handle(things.handleClass);
        if (!things.pose.position(thing, at)) {
            return Step.fail("no-position", "the body's pose gives it no place");
        }
        stride.set((float) point.x(), (float) point.y()).sub(at);
        boolean arrives = stride.len() <= speed * seconds;
        stride.limit((float) (speed * seconds));
        float radius = things.pose.radius(thing);
        for (int i = 0; i < TRIES; i++) {
            if (!walls.block(at.x, at.y, at.x + stride.x, at.y + stride.y, radius)) {
                things.pose.place(thing, at.x + stride.x, at.y + stride.y);
                return arrives && i == 0 ? Step.done() : Step.running();
            }
            stride.scl(0.5f);
        }
        return Step.running();
    }
}
