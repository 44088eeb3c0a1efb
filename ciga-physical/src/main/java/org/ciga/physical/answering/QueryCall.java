package org.ciga.physical.answering;

import org.ciga.physical.acting.Arguments;
import org.ciga.physical.world.Entity;

/**
 * A query that is to be answered: who asks, and the arguments.
 *
 * <p>Use it on the game thread only. CIGA implements it, and may add methods.
 */
public interface QueryCall extends Arguments {

    /** The body whose mind asks. */
    Entity asker();

    /** The handle of the body whose mind asks. */
    default <T> T asker(Class<T> javaClass) {
        return asker().handle(javaClass);
    }
}
