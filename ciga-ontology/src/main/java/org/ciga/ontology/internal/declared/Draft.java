package org.ciga.ontology.internal.declared;

import java.util.List;
import java.util.Map;

/**
 * What OWL compiles to before any condition is checked. Its classes have no affordances yet, because which of them a
 * class may come to have takes evaluating conditions.
 *
 * @param places the file and line of each definition, by class name
 * @param errors those found so far; linking goes on, so that all are reported at once
 */
public record Draft(SchemaDeclaration schema, List<Offer> offers, Map<String, String> places, List<String> errors) {
    /** One {@code ciga:affords} axiom. */
    public record Offer(String owner, String action, String when, String place) {}
}
