package org.ciga.ontology.internal.owl;

/** An expression, with the statement to name in a warning about it. */
record Axiom(Triple source, OwlExpression expression) {}
