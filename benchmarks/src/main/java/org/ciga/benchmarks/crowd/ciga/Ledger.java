package org.ciga.benchmarks.crowd.ciga;

import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.RefusedException;

/** Keeps the game from running ahead of its minds, since a link that falls behind is not sensed for. */
final class Ledger {
    private final Minds minds;

    Ledger(Minds minds) {
        this.minds = minds;
    }

    /** A link keeps its order, so once it has refused a request it has delivered all earlier frames. */
    void settleTick() {
        for (CognitiveInterface link : minds.links) {
            try {
                link.embody("nobody");
            } catch (RefusedException expected) {
                // The refusal is the answer that was waited for.
            }
        }
    }
}
