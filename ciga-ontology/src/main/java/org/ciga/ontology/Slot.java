package org.ciga.ontology;

import java.util.Optional;

/**
 * A place on a smart object, such as where to stand to open a door. Immutable.
 *
 * <p>CIGA makes these, and may add components.
 *
 * @param name tells the slots of one class apart
 * @param offset metres from the object, in its own frame: y is up and +z is forward
 * @param facing the way to look from there, in the same frame
 * @param action the action that the slot is for, if it is for one only
 */
public record Slot(String name, Vec3 offset, Vec3 facing, Optional<Concept> action) {
    /**
     * Returns where the slot is in the world. The object turns about the y axis only, and one that faces straight up,
     * straight down or nowhere counts as facing +z.
     */
    public Vec3 positionOn(Vec3 objectPosition, Vec3 objectFacing) {
        double level = Math.hypot(objectFacing.x(), objectFacing.z());
        double sin = level == 0 ? 0 : objectFacing.x() / level;
        double cos = level == 0 ? 1 : objectFacing.z() / level;
        return objectPosition.plus(
                new Vec3(offset.x() * cos + offset.z() * sin, offset.y(), offset.z() * cos - offset.x() * sin));
    }
}
