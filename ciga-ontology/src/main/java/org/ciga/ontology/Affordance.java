package org.ciga.ontology;

/**
 * An action that an object lends itself to while it meets a condition. Immutable.
 *
 * <p>CIGA makes these, and may add components.
 */
public record Affordance(Concept action, Condition condition) {}
