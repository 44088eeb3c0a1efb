package org.ciga.physical;

import java.util.Objects;
import org.ciga.physical.governing.Embodiment;
import org.ciga.physical.internal.governing.Governor;
import org.ciga.physical.world.Entity;
import org.jspecify.annotations.Nullable;

/** An entity that is about to be added, with more choices than {@link PhysicalInterface#add} offers. */
public final class Arrival {
    private final Governor governor;
    private final Object handle;
    private @Nullable String id;
    private @Nullable String className;
    private boolean offered = true;

    Arrival(Governor governor, Object handle) {
        this.governor = governor;
        this.handle = Objects.requireNonNull(handle, "handle");
    }

    /** Chooses its id. One that an earlier entity had may be used again; minds then see a new generation. */
    public Arrival id(String chosen) {
        id = Objects.requireNonNull(chosen);
        return this;
    }

    /** Gives its ontology class: one that a bridge of its Java class leads to, or a subclass. */
    public Arrival as(String ontologyClass) {
        className = Objects.requireNonNull(ontologyClass);
        return this;
    }

    /** Keeps a body as the game's own, like the player's: no mind is offered it until {@link Embodiment#offer}. */
    public Arrival withheld() {
        offered = false;
        return this;
    }

    /**
     * Adds it.
     *
     * @throws IllegalArgumentException if no bridge fits, or the handle or the id is in use
     */
    public Entity add() {
        return governor.add(handle, id, className, offered);
    }
}
