package org.ciga.physical.world;

import java.util.Objects;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A wall, for an observer's map, from one end to the other in the game's coordinates. Their heights matter only to a map
 * from the side. Immutable.
 */
public final class Wall {
    private final Vec3 from;
    private final Vec3 to;
    private final boolean seeThrough;

    /** One that hides what is behind it. */
    public Wall(Vec3 from, Vec3 to) {
        this(from, to, false);
    }

    private Wall(Vec3 from, Vec3 to, boolean seeThrough) {
        this.from = Objects.requireNonNull(from, "from");
        this.to = Objects.requireNonNull(to, "to");
        this.seeThrough = seeThrough;
    }

    /** The same wall as a window. What bodies see is still for the game's own line of sight to say. */
    public Wall seeThrough() {
        return new Wall(from, to, true);
    }

    /** One end. */
    public Vec3 from() {
        return from;
    }

    /** The other end. */
    public Vec3 to() {
        return to;
    }

    /** Whether it is a window, which the map draws as one and which hides nothing there. */
    public boolean isSeeThrough() {
        return seeThrough;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Wall wall
                && from.equals(wall.from)
                && to.equals(wall.to)
                && seeThrough == wall.seeThrough;
    }

    @Override
    public int hashCode() {
        return Objects.hash(from, to, seeThrough);
    }

    @Override
    public String toString() {
        return "the " + (seeThrough ? "window" : "wall") + " from " + from + " to " + to;
    }
}
