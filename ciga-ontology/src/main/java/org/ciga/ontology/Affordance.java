package org.ciga.ontology;

/** An action that an object lends itself to while it meets a condition. Immutable. */
public record Affordance(Concept action, Condition condition) {}
