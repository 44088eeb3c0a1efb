package org.ciga.ontology.internal.owl;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.ciga.ontology.internal.declared.SchemaDeclaration;
import org.ciga.ontology.internal.rdf.Location;

/**
 * What OWL compiles to before any condition is checked. Its classes have no affordances yet, because which of them a
 * class may come to have takes evaluating conditions.
 *
 * @param origins by class name
 * @param report what was found so far; linking goes on, so that all errors are reported at once
 */
public record Draft(SchemaDeclaration schema, List<Offer> offers, Map<String, Origin> origins, Report report) {
    /** One {@code ciga:affords} axiom. */
    public record Offer(String owner, String action, String when, Location location) {}

    /** Where a class is defined, or else introduced, and whether its definition is {@code ciga:condition} text. */
    public record Origin(Location location, boolean written) {}

    public Origin originOf(String className) {
        return Objects.requireNonNull(origins.get(className), className);
    }
}
