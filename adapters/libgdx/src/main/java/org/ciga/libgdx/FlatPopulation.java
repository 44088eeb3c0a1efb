package org.ciga.libgdx;

import com.badlogic.gdx.math.Vector2;
import java.util.Objects;
import org.ciga.physical.PhysicalBuilder;
import org.ciga.physical.Population;
import org.ciga.physical.acting.Locomotion;
import org.ciga.physical.bridging.VectorReader;

/**
 * The things of a 2D game, whose position, facing and radius are those of their {@link Pose}, unless a bridge of the
 * game's gives others. Use it, and all that it makes, on the render thread only.
 *
 * @param <T> the class of the things, which are the entities' handles
 * @param <P> the subclass itself
 */
public abstract class FlatPopulation<T, P extends FlatPopulation<T, P>> extends Population<T, P> {
    final Class<T> handleClass;
    final Pose<T> pose;
    private final Vector2 middle = new Vector2();

    /** A population of things of this class. */
    protected FlatPopulation(Class<T> thingClass, Pose<T> pose) {
        super(thingClass);
        handleClass = thingClass;
        this.pose = Objects.requireNonNull(pose);
    }

    /**
     * Legs that go this far in a second by placing the thing, and stop at walls. A thing with a Box2D body has better
     * ones, which steer that.
     */
    public final Locomotion gliding(double speed, Walls walls) {
        return new Gliding<>(this, speed, walls);
    }

    /** Turns its things, by so many degrees a second. */
    public final Turning turning(double degreesPerSecond) {
        return new Turning(this, degreesPerSecond);
    }

    @Override
    protected final void describe(PhysicalBuilder builder) {
        builder.bridge(
                handleClass,
                "urn:ciga:core#Object",
                b -> b.position(this::readPosition).facing(this::readFacing).radius(pose::radius));
    }

    private void readPosition(T thing, VectorReader.Out out) {
        if (pose.position(thing, middle)) {
            out.set(middle.x, middle.y);
        }
    }

    private void readFacing(T thing, VectorReader.Out out) {
        double radians = Math.toRadians(pose.degrees(thing));
        if (!Double.isNaN(radians)) {
            out.set(Math.cos(radians), Math.sin(radians));
        }
    }
}
