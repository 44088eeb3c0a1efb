package org.ciga.physical.internal.acting;

import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.jspecify.annotations.Nullable;

/** Whoever gives a body instructions: a mind, or the game itself. */
public interface Issuer {

    void report(ActionPercept feedback);

    /** How a recent instruction ended; null if none of this id is remembered. */
    @Nullable
    ActionStatus outcomeOf(String id);
}
