package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Root;
import org.ciga.ontology.internal.owl.Properties.Property;
import org.ciga.ontology.internal.rdf.Triple;

/** Works out which properties each class has: by their domains, and by the restrictions on it and its ancestors. */
final class Attributes {
    private final Graph graph;
    private final Classes classes;
    private final Report report;
    private final Map<String, Integer> order = new HashMap<>();
    private final Map<String, List<Property>> byClassInDomain = new HashMap<>();
    private final Map<String, List<Narrowing>> byClass = new HashMap<>();
    private final Map<String, List<Narrowing>> byProperty = new HashMap<>();

    Attributes(Graph graph, Classes classes, Properties properties, ValueSpaces spaces, Report report) {
        this.graph = graph;
        this.classes = classes;
        this.report = report;
        for (Property property : properties.all()) {
            order.put(property.iri(), order.size());
            property.domains().forEach(domain -> index(property, domain.source(), domain.expression()));
        }
        classes.iris().forEach(iri -> attach(iri, properties, spaces));
        properties.all().forEach(this::warnIfUnusable);
    }

    List<Narrowing> of(String classIri) {
        return byClass.getOrDefault(classIri, List.of());
    }

    /** Returns a property as it applies to each class that has it. */
    List<Narrowing> usesOf(String propertyIri) {
        return byProperty.getOrDefault(propertyIri, List.of());
    }

    /** Files a property under each class that could bring it, so that a class need not try every property. */
    private void index(Property property, Triple source, OwlExpression domain) {
        List<String> bringers = List.of();
        if (domain instanceof OwlExpression.Junction junction) {
            junction.operands().forEach(operand -> index(property, source, operand));
        } else if (domain instanceof OwlExpression.Named named && classes.contains(named.node())) {
            bringers = List.of(named.node().text());
        } else if (domain.isEverything() || domain instanceof OwlExpression.Complement) {
            bringers = Root.CORE.stream().map(Root::iri).toList();
        } else {
            report.ignored(graph, source, "a domain must be made of named classes");
        }
        bringers.forEach(iri ->
                byClassInDomain.computeIfAbsent(iri, any -> new ArrayList<>()).add(property));
    }

    private boolean isIn(String iri, OwlExpression domain) {
        if (domain instanceof OwlExpression.Junction junction) {
            Stream<OwlExpression> operands = junction.operands().stream();
            return junction.all()
                    ? operands.allMatch(operand -> isIn(iri, operand))
                    : operands.anyMatch(operand -> isIn(iri, operand));
        }
        if (domain instanceof OwlExpression.Complement complement) {
            return !isIn(iri, complement.operand());
        }
        return domain.isEverything()
                || (domain instanceof OwlExpression.Named named
                        && classes.contains(named.node())
                        && classes.hierarchy().isA(iri, named.node().text()));
    }

    private void attach(String iri, Properties properties, ValueSpaces spaces) {
        Map<Property, List<Axiom>> restrictions =
                new TreeMap<>(Comparator.comparing(property -> order.getOrDefault(property.iri(), 0)));
        List<String> lineage = new ArrayList<>(classes.hierarchy().lineage(iri));
        Collections.reverse(lineage);
        for (String ancestor : lineage) {
            for (Property property : byClassInDomain.getOrDefault(ancestor, List.of())) {
                if (property.domains().stream().allMatch(domain -> isIn(iri, domain.expression()))) {
                    restrictions.putIfAbsent(property, new ArrayList<>());
                }
            }
            for (Axiom axiom : classes.restrictions(ancestor)) {
                Property property = properties.find(((OwlExpression.Restriction) axiom.expression()).property());
                if (property == null) {
                    report.ignored(graph, axiom.source(), "it restricts no data or object property");
                } else {
                    restrictions
                            .computeIfAbsent(property, any -> new ArrayList<>())
                            .add(axiom);
                }
            }
        }
        restrictions.forEach((property, axioms) -> {
            Narrowing attribute =
                    new Narrowing(property, axioms, spaces, (source, why) -> report.ignored(graph, source, why));
            byClass.computeIfAbsent(iri, any -> new ArrayList<>()).add(attribute);
            byProperty.computeIfAbsent(property.iri(), any -> new ArrayList<>()).add(attribute);
        });
    }

    private void warnIfUnusable(Property property) {
        List<Narrowing> uses = usesOf(property.iri());
        if (uses.isEmpty()) {
            String advice = property.domains().size() > 1
                    ? "a class must lie under all of its domains, so write one domain that is their union"
                    : "give it a domain, or restrict it on a class";
            report.warn(property.location(), "no class has the property " + property.name() + "; " + advice);
        } else if (!uses.stream().allMatch(Narrowing::isTyped)) {
            report.warn(
                    property.location(), "the property " + property.name() + " has no range, so its values are text");
        }
    }
}
