package org.ciga.ontology.internal.owl;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.internal.owl.OwlExpression.Quantifier;
import org.ciga.ontology.internal.owl.OwlExpression.Restriction;
import org.ciga.ontology.internal.owl.Properties.Property;

/**
 * Finds the properties that a foreign file uses as having several values. Such a file cannot say {@code ciga:list}, so
 * they become lists. A designer's own file can, and is warned.
 */
final class ImpliedLists {
    private final Properties properties;
    private final Report report;
    private final Set<String> lists = new HashSet<>();

    private ImpliedLists(Properties properties, Report report) {
        this.properties = properties;
        this.report = report;
    }

    /** Returns the properties' IRIs. */
    static Set<String> in(Classes classes, Properties properties, Report report) {
        ImpliedLists found = new ImpliedLists(properties, report);
        for (String iri : classes.iris()) {
            found.noteSeveralDemands(classes, iri);
            classes.definitions(iri).forEach(found::noteCounts);
        }
        return found.lists;
    }

    private void noteSeveralDemands(Classes classes, String iri) {
        Map<String, OwlExpression> firstDemands = new HashMap<>();
        for (Axiom axiom : classes.restrictions(iri)) {
            Restriction restriction = (Restriction) axiom.expression();
            Property property = properties.find(restriction.property());
            if (restriction.quantifier() != Quantifier.SOME
                    || property == null
                    || !property.refersToObjects()
                    || property.functional()
                    || property.list()
                    || firstDemands
                            .computeIfAbsent(property.iri(), any -> restriction.filler())
                            .equals(restriction.filler())) {
                continue;
            }
            if (report.isForeign(axiom.source().location())) {
                lists.add(property.iri());
            } else if (classes.restrictions(iri).stream()
                    .noneMatch(other -> other.expression() instanceof Restriction count
                            && count.property().equals(property.iri())
                            && count.count() > 1)) {
                report.warn(
                        axiom.source().location(),
                        classes.term(iri).name() + " has several 'some' restrictions on " + property.name()
                                + ", whose one value must meet them all; make the property functional if that is meant,"
                                + " or else a ciga:list");
            }
        }
    }

    private void noteCounts(Axiom definition) {
        for (OwlExpression part : definition.expression().conjuncts()) {
            if (part instanceof Restriction restriction
                    && restriction.count() > 1
                    && report.isForeign(definition.source().location())) {
                Property property = properties.find(restriction.property());
                if (property != null && !property.functional()) {
                    lists.add(property.iri());
                }
            }
        }
    }
}
