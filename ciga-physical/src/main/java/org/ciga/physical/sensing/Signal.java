package org.ciga.physical.sensing;

import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/**
 * What travels from an entity or an event to an observer, if nothing stops it. Lengths are in the game's units. CIGA
 * reuses the object, so do not keep it past the call that received it.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface Signal {

    /** The body that may perceive it. */
    Entity observer();

    /** The entity that it comes from; null for an event that has only a place. */
    @Nullable
    Entity source();

    /** Where the observer is. */
    Vec3 observerPosition();

    /** Where it comes from. */
    Vec3 sourcePosition();

    /** The square of the distance between the two. */
    double distanceSquared();

    /** That distance, in metres. */
    double metres();

    /** The sum of the observer's radius and the source's: the distance at which they touch. */
    double contactDistance();

    /** The cosine of the angle between the way the observer faces and the way to the source; 1 where they coincide. */
    double facingCosine();

    /** In dB at 1 m; NaN for an entity that makes no sound. */
    double loudness();

    /**
     * Which of the game's events and acts it is, counted from 1; 0 for an entity. In lock-step it is the same on every
     * run. A sensor that leaves something to chance can hash this, and so give one answer however often it is asked.
     */
    long serial();

    /** In {@link Sensor#notices}: whether the sensor that is being asked observes the source, or did until its end. */
    boolean isSourceObserved();
}
