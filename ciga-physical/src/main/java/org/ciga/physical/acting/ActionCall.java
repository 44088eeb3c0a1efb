package org.ciga.physical.acting;

import java.util.Map;
import java.util.Optional;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.Intent;
import org.ciga.protocol.Reason;

/**
 * An instruction that is about to start: who acts, and the arguments. An action may keep it.
 *
 * <p>Use it on the game thread only. CIGA implements it, and may add methods.
 */
public interface ActionCall extends Arguments {

    /** The body that acts. */
    Entity actor();

    /** The handle of the body that acts. */
    default <T> T actor(Class<T> javaClass) {
        return actor().handle(javaClass);
    }

    /**
     * Aborts this action alone with a cause of the game's, as when what it moves is taken away. It is not stepped again.
     * Harmless once it has ended.
     */
    void abort(Reason cause);

    /**
     * Takes a body resource that its class does not need, for a part of its course. Other instructions then queue for it,
     * pre-empt this action or are rejected, and this action is aborted if the body loses it.
     *
     * @return a failure, {@code unable} if the body lacks it or {@code busy} if another running action has it
     * @throws IllegalArgumentException if the ontology has no such resource
     */
    Check takeResource(String resource);

    /** Gives back a resource from {@link #takeResource} before the action ends. Harmless if it was not taken. */
    void freeResource(String resource);

    /** What the act is meant to communicate, so that the game can time it or show it. */
    Optional<Intent> intent();

    /**
     * Tells the mind that gave the instruction, and no one else, of an event in the action's course. It arrives with the
     * action's next feedback, and is never merged or dropped. Once the action has ended, nothing is sent.
     *
     * @param attributes in the game's units, with an object given by its handle
     * @throws IllegalArgumentException if the ontology has no such event, or does not allow the attributes; or if the
     *     report would take over 256 KiB
     */
    void report(String eventClass, Map<String, ?> attributes);
}
