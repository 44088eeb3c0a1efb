package org.ciga.physical.sensing;

import java.util.function.Predicate;
import org.ciga.physical.world.Entity;

/**
 * One look round by one sensor. Valid only during {@link Sensor#observe}. Lengths are in the game's units.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface Scan {

    /** The body that senses. It perceives itself whatever its sensors say. */
    Entity observer();

    /** Observes every entity whose position is within this range, the boundary included. */
    void observeWithin(double range);

    /** Observes the entities within this range that pass a test. The observer itself is left out. */
    void observeWithin(double range, Predicate<Signal> test);

    /** Observes the entity of this handle, as found by a query of the engine's own. Other handles are ignored. */
    void observe(Object handle);

    /** The greatest radius that any entity has. */
    double largestRadius();

    /**
     * A number that all the scans of one update share, and that grows with each, even in a pause. A sensor that serves
     * many bodies can keep what it has asked the engine for as long as this stays the same.
     */
    long pass();
}
