package org.ciga.ontology.internal.owl;

import org.ciga.ontology.internal.rdf.Triple;

/** An expression, with the statement to name in a warning about it. */
record Axiom(Triple source, OwlExpression expression) {}
