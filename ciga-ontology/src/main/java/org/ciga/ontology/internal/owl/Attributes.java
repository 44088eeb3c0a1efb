package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Heritage;
import org.ciga.ontology.internal.declared.Root;
import org.ciga.ontology.internal.owl.Properties.Property;
import org.ciga.ontology.internal.rdf.Triple;

/** Works out which properties each class has: by their domains, and by the restrictions on it and its ancestors. */
final class Attributes {
    private final Graph graph;
    private final Classes classes;
    private final Report report;
    private final Set<String> impliedLists;
    private final Map<String, Integer> order = new HashMap<>();
    private final Map<String, List<Property>> byClassInDomain = new HashMap<>();
    private final Set<String> namedInDomains = new HashSet<>();
    private final Map<Map.Entry<String, List<Axiom>>, Narrowing> distinct = new HashMap<>();
    private final Heritage<List<Narrowing>> byClass;
    private final Set<Narrowing> inContract = new LinkedHashSet<>();
    private final Map<String, List<Narrowing>> byProperty = new HashMap<>();

    Attributes(Graph graph, Classes classes, Properties properties, ValueSpaces spaces, Report report) {
        this.graph = graph;
        this.classes = classes;
        this.report = report;
        impliedLists = ImpliedLists.in(classes, properties, report);
        for (Property property : properties.all()) {
            order.put(property.iri(), order.size());
            property.domains().forEach(domain -> index(property, domain.source(), domain.expression()));
            property.domains().forEach(domain -> noteNamed(domain.expression()));
        }
        Root.CORE.forEach(root -> namedInDomains.add(root.iri()));
        byClass = new Heritage<>(
                        classes.hierarchy(),
                        classes.iris().stream()
                                .filter(iri -> namedInDomains.contains(iri)
                                        || !classes.restrictions(iri).isEmpty()),
                        (iri, givers) -> attach(iri, givers, properties, spaces))
                .limited(
                        classes.iris(),
                        "attributes and restrictions",
                        giver -> byClassInDomain.getOrDefault(giver, List.of()).size()
                                + classes.restrictions(giver).size());
        classes.iris().forEach(byClass::of);
        properties.all().forEach(this::warnIfUnusable);
    }

    /** Returns the very same list for classes that have the same attributes. */
    List<Narrowing> of(String classIri) {
        return byClass.of(classIri);
    }

    /** Returns the attributes of objects, events and actions, each once. */
    Set<Narrowing> inContract() {
        return inContract;
    }

    /** Returns each way in which a property applies to some class. */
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

    private void noteNamed(OwlExpression domain) {
        if (domain instanceof OwlExpression.Junction junction) {
            junction.operands().forEach(this::noteNamed);
        } else if (domain instanceof OwlExpression.Complement complement) {
            noteNamed(complement.operand());
        } else if (domain instanceof OwlExpression.Named named) {
            namedInDomains.add(named.node().text());
        }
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

    private List<Narrowing> attach(String iri, List<String> givers, Properties properties, ValueSpaces spaces) {
        Map<Property, List<Axiom>> restrictions =
                new TreeMap<>(Comparator.comparing(property -> order.getOrDefault(property.iri(), 0)));
        List<String> lineage = new ArrayList<>(givers);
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
        List<Narrowing> attributes = new ArrayList<>();
        restrictions.forEach((property, axioms) -> attributes.add(
                distinct.computeIfAbsent(Map.entry(property.iri(), axioms), any -> narrow(property, axioms, spaces))));
        if (classes.root(iri) != Root.OTHER) {
            inContract.addAll(attributes);
        }
        return attributes;
    }

    private Narrowing narrow(Property property, List<Axiom> axioms, ValueSpaces spaces) {
        Narrowing attribute = new Narrowing(
                property,
                impliedLists.contains(property.iri()),
                axioms,
                spaces,
                (source, why) -> report.ignored(graph, source, why));
        byProperty.computeIfAbsent(property.iri(), any -> new ArrayList<>()).add(attribute);
        return attribute;
    }

    private void warnIfUnusable(Property property) {
        List<Narrowing> uses = usesOf(property.iri());
        if (uses.isEmpty()) {
            String advice = property.domains().size() > 1
                    ? "a class must lie under all of its domains, so write one domain that is their union"
                    : "give it a domain, or restrict it on a class";
            report.remark(
                    property.iri(),
                    "no class",
                    property.location(),
                    "no class has the property " + property.name() + "; " + advice);
        } else if (!uses.stream().allMatch(Narrowing::isTyped)) {
            report.remark(
                    property.iri(),
                    "no range",
                    property.location(),
                    "the property " + property.name() + " has no range, so its values are text");
        }
    }
}
