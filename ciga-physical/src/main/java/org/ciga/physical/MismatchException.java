package org.ciga.physical;

import java.util.List;

/** A game does not fit its ontology. The message lists every mismatch, one a line. */
public final class MismatchException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] mismatches;

    MismatchException(List<String> mismatches) {
        super("the game does not fit its ontology:\n- " + String.join("\n- ", mismatches));
        this.mismatches = mismatches.toArray(new String[0]);
    }

    /** Each mismatch, with the bridge, action or inference that it is in. */
    public List<String> mismatches() {
        return List.of(mismatches);
    }
}
