package org.ciga.bml;

import org.ciga.physical.acting.ActionCall;
import org.ciga.physical.acting.Check;
import org.jspecify.annotations.Nullable;

/** A body's resource {@code legs}, which the action of one of its blocks has while that walks. */
final class Legs {
    private static final String RESOURCE = "legs";

    private @Nullable ActionCall walker;

    /** Walks of one body never overlap, so another block that still has them ends its walk in this tick. */
    Check take(ActionCall block) {
        if (walker != null) {
            free(walker);
        }
        walker = block;
        return block.takeResource(RESOURCE);
    }

    void free(ActionCall block) {
        if (block.equals(walker)) {
            block.freeResource(RESOURCE);
            walker = null;
        }
    }
}
