package org.ciga.generator;

/** A side of the link that code can be generated for. */
public enum Side {
    /** Bridges and action calls, in the sub-package {@code game}. They need {@code ciga-physical}. */
    GAME,
    /** Views and actions, in the sub-package {@code mind}. They need {@code ciga-cognitive}. */
    MIND
}
