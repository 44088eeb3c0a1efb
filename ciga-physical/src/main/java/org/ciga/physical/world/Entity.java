package org.ciga.physical.world;

import java.util.Optional;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Vec3;

/**
 * One of the game's things, from when it is added until it is removed. Use it on the game thread only.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface Entity {

    /** The id by which minds know it. */
    String id();

    /** Its class in the ontology. */
    Concept type();

    /** The game's own object, or number, that was added. */
    Object handle();

    /** The handle, as the given Java class. */
    default <T> T handle(Class<T> javaClass) {
        return javaClass.cast(handle());
    }

    /**
     * Where it was when last read, in the game's coordinates; empty if it has no place, or was never read. It is read in
     * every tick while any body has a mind.
     */
    Optional<Vec3> lastPosition();

    /** Where its bridge says that it is at this instant; empty if it has no place, or has been removed. */
    Optional<Vec3> currentPosition();

    /** The game's axes and unit of length, which say which way is up for it. */
    Space space();

    /** Whether the game has removed it. */
    boolean isRemoved();
}
