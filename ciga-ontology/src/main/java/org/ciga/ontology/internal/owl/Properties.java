package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.ciga.ontology.internal.declared.Hierarchy;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.TermName;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Node;
import org.jspecify.annotations.Nullable;

/** The data and object properties, keyed by IRI, each with what it inherits from its super-properties. */
final class Properties {
    /** Its {@code ranges} run from the most general super-property's to its own. */
    record Property(
            PropertyDeclaration declaration,
            Location location,
            boolean refersToObjects,
            boolean list,
            boolean functional,
            List<Axiom> domains,
            List<Axiom> ranges) {
        String iri() {
            return declaration.term().iri();
        }

        String name() {
            return declaration.term().name();
        }
    }

    private static final int MAX_SUPER_PROPERTIES = 100;

    private final Graph graph;
    private final Annotations annotations;
    private final OpenSet senses;
    private final Map<String, Property> byIri = new LinkedHashMap<>();

    Properties(Graph graph, Naming naming, Annotations annotations, OpenSet senses, Report report) {
        this.graph = graph;
        this.annotations = annotations;
        this.senses = senses;
        Map<String, Location> mentions = Mentions.properties(graph, report);
        Map<String, List<String>> supers = new LinkedHashMap<>();
        for (String iri : mentions.keySet()) {
            supers.put(
                    iri,
                    graph.take(Node.iri(iri), "rdfs:subPropertyOf").stream()
                            .map(triple -> triple.object().text())
                            .filter(mentions::containsKey)
                            .sorted()
                            .toList());
        }
        Hierarchy hierarchy = new Hierarchy(supers);
        naming.name(mentions.keySet()).forEach((iri, term) -> {
            List<Node> lineage = hierarchy.lineage(iri).stream().map(Node::iri).toList();
            if (lineage.size() > MAX_SUPER_PROPERTIES + 1) {
                throw new UnreadableException(mentions.get(iri) + ": a property has at most " + MAX_SUPER_PROPERTIES
                        + " super-properties, but " + term.name() + " has more");
            }
            byIri.put(iri, read(term, Objects.requireNonNull(mentions.get(iri)), lineage));
        });
    }

    /** Returns them in schema order. */
    Collection<Property> all() {
        return byIri.values();
    }

    @Nullable
    Property find(String iri) {
        return byIri.get(iri);
    }

    private Property read(TermName term, Location location, List<Node> lineage) {
        Node self = lineage.get(0);
        PropertyDeclaration declaration = new PropertyDeclaration(
                term,
                annotations.description(self),
                senses.namedOn(
                        lineage.stream().filter(senses::isNamedOn).limit(1).toList()),
                nearest(lineage, "ciga:unit", annotations::text).orElse(""),
                nearest(lineage, "ciga:smallestChange", this::change).orElse(0.0),
                annotations.designersOwn(self));
        List<Axiom> ranges = new ArrayList<>();
        lineage.forEach(node -> ranges.addAll(0, axioms(node, "rdfs:range")));
        return new Property(
                declaration,
                location,
                lineage.stream().anyMatch(node -> graph.hasType(node, "owl:ObjectProperty")),
                nearest(lineage, "ciga:list", annotations::flag).orElse(false),
                lineage.stream().anyMatch(node -> graph.hasType(node, "owl:FunctionalProperty")),
                lineage.stream()
                        .map(node -> axioms(node, "rdfs:domain"))
                        .filter(own -> !own.isEmpty())
                        .findFirst()
                        .orElse(List.of()),
                ranges);
    }

    private List<Axiom> axioms(Node property, String predicate) {
        return graph.about(property, predicate).stream()
                .map(triple -> ExpressionReader.readObject(graph, triple))
                .toList();
    }

    private <T> Optional<T> nearest(List<Node> lineage, String annotation, Function<Node, T> reader) {
        return lineage.stream()
                .flatMap(node -> annotations.one(node, annotation, reader).stream())
                .findFirst();
    }

    private double change(Node value) {
        double change = annotations.number(value);
        if (change < 0) {
            throw new NotUnderstood("a change cannot be negative");
        }
        return change;
    }
}
