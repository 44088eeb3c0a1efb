package org.ciga.physical.sensing;

import java.util.Optional;
import org.ciga.ontology.Description;
import org.ciga.physical.world.Entity;

/**
 * An object in one body's sensory cache: what that body perceives of it, before any subscription filters it. Values
 * are in the ontology's units. Valid only during the inference that received it.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface Sensed extends Description {

    /** The object's id. */
    String id();

    /** The entity, for raw data that the ontology lacks. A rule that reads it may learn what the body cannot perceive. */
    Entity entity();

    /** What the body perceived of it the time before; empty if it has just come into view. */
    Optional<Description> previous();

    /** The metres between this object and another; NaN if either's position is unknown. */
    double distanceTo(Sensed other);
}
