package org.ciga.physical.acting;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.ciga.ontology.Description;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.Intent;

/**
 * An instruction that is about to start: who acts, and the arguments, which are valid by the ontology and in the game's
 * units. Read them as attributes, as in {@code call.vector("destination")}. An action may keep it.
 */
public interface ActionCall extends Description {

    /** The body that acts. */
    Entity actor();

    /** The handle of the body that acts. */
    default <T> T actor(Class<T> javaClass) {
        return actor().handle(javaClass);
    }

    /**
     * The entity that an argument refers to. It existed, and met the argument's condition, when the action started.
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

    /** What the act is meant to communicate, so that the game can time it or show it. */
    Optional<Intent> intent();
}
