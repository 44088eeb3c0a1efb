package org.ciga.physical.governing;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.ciga.physical.sensing.Sensor;
import org.ciga.physical.world.Entity;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.Explanation;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Reason;

/**
 * The game's controls for a body: an entity under {@code ciga:Embodiment}, which can sense and act. Its mind knows it as a
 * {@code Body}. Use it on the game thread only.
 *
 * <p>Its methods take effect at once. Called from an action, a sensor or a listener, those that end actions take
 * effect later in the same update; from an action, before the next body acts.
 *
 * <p>CIGA implements it, and may add methods.
 */
public interface Embodiment {

    /** The entity that it is. */
    Entity entity();

    /** Whether a mind holds it. */
    boolean hasMind();

    /** Offers it to minds, after it was withdrawn or added withheld. */
    void offer();

    /** Takes it from its mind, whose actions are aborted, and offers it to none until {@link #offer}. */
    void withdraw(String why);

    /** Aborts all its actions with this cause, as for a stun. Its mind keeps it, and may act again. */
    void interrupt(Reason cause);

    /** Its sensors. */
    List<Sensor> sensors();

    /**
     * Replaces its sensors, as for another level of detail. It senses with them in the next tick.
     *
     * @throws IllegalArgumentException if one does not suit the ontology or the bridge
     */
    void useSensors(Sensor... sensors);

    /** The classes of action that it has, whether or not it has the resources for them. At first, all of the game's. */
    List<String> actions();

    /**
     * Leaves it just these classes of action, which do not stand for those below them. What it was doing of any other is
     * aborted with the cause, and more of that is rejected as {@code unable}. Its mind is told in the next tick.
     *
     * @throws IllegalArgumentException if the ontology has no such action
     * @throws IllegalStateException unless its class is under {@code ciga:Adaptable}
     */
    void useActions(Collection<String> actionClasses, Reason cause);

    /** The body resources that it has. At first, all of the ontology's. */
    List<String> resources();

    /**
     * Leaves it just these body resources, as when it loses a limb or grows one. It cannot do an action that needs another;
     * all else is as for {@link #useActions}.
     */
    void useResources(Collection<String> resources, Reason cause);

    /**
     * Has it perform an instruction of the game's own, as when the player speaks. Arguments are in the game's units,
     * and objects are given by their handles. The stage completes on the game thread, with the final status.
     * Cancelling it, on that thread, aborts the action.
     */
    CompletionStage<ActionPercept> perform(Instruction instruction);

    /** Tells the game, inside {@code update}, of each message that this body receives. */
    void onMessage(Consumer<MessagePercept> listener);

    /**
     * Has observers look through this body and follow it, in place of any other. That lasts until {@code
     * PhysicalInterface.endSpotlight}, or until the body is removed, as it is by a new world.
     */
    void spotlight();

    /**
     * Why its mind does not have a thing in view, by where both were in the last update. This asks the body's sensors.
     *
     * @throws IllegalArgumentException if the thing or the body is not in the world
     */
    Explanation whyNot(Object handle);
}
