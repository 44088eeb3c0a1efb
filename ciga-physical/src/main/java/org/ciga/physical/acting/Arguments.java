package org.ciga.physical.acting;

import java.util.List;
import java.util.NoSuchElementException;
import org.ciga.ontology.Description;
import org.ciga.physical.world.Entity;

/**
 * The arguments of an action or a query, which are valid by the ontology and in the game's units. Read them as
 * attributes, as in {@code call.vector("destination")}.
 *
 * <p>Use it on the game thread only. CIGA implements it, and may add methods.
 */
public interface Arguments extends Description {

    /**
     * The entity that an argument refers to. It existed, and met the argument's condition, when the call was made.
     *
     * @throws NoSuchElementException if the argument is optional and refers to nothing
     */
    Entity entity(String argument);

    /** The handle of the entity that an argument refers to. */
    default <T> T entity(String argument, Class<T> javaClass) {
        return entity(argument).handle(javaClass);
    }

    /** The entities that an argument refers to: all those of a list, or none for one that was left out. */
    List<Entity> entities(String argument);
}
