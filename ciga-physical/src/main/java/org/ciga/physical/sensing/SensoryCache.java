package org.ciga.physical.sensing;

import java.util.List;
import java.util.Optional;

/**
 * All that one body perceives now. Valid only during the inference that received it.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface SensoryCache {

    /** The body itself. */
    Sensed self();

    /** The objects of a class, which may be a defined one. The body itself is among them if it belongs to it. */
    List<Sensed> objects(String className);

    /** The object of this id, if the body perceives it. */
    Optional<Sensed> object(String id);
}
