package org.ciga.ontology.internal.owl;

/** An axiom that cannot be compiled. Whoever holds the axiom catches this and turns it into a warning. */
final class NotUnderstood extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotUnderstood(String why) {
        super(why, null, false, false);
    }
}
