package org.ciga.libgdx;

import com.badlogic.gdx.utils.Array;
import java.util.Objects;

/**
 * The game's own objects, which are entities for as long as they are in one of its arrays.
 *
 * @param <T> their class; two populations of one game need different ones
 */
public final class Things<T> extends FlatPopulation<T, Things<T>> {
    private final Array<? extends T> things;
    private final Roll<T> roll = new Roll<>(this::arrive, this::depart);

    /** Follows an array, which the game goes on changing as it likes, and in which no thing is twice. */
    public Things(Class<T> thingClass, Array<? extends T> things, Pose<T> pose) {
        super(thingClass, pose);
        this.things = Objects.requireNonNull(things);
    }

    @Override
    protected void survey() {
        roll.call(things);
    }

    @Override
    protected boolean holds(T thing) {
        return roll.isIn(things, thing);
    }
}
