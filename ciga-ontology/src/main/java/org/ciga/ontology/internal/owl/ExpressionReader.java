package org.ciga.ontology.internal.owl;

import java.util.List;
import java.util.function.Function;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.owl.OwlExpression.Quantifier;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;
import org.jspecify.annotations.Nullable;

/** Reads the triples that encode one class expression or data range. */
final class ExpressionReader {
    static final List<String> CONSTRUCTORS =
            List.of("owl:intersectionOf", "owl:unionOf", "owl:complementOf", "owl:oneOf");

    private static final int MAX_DEPTH = 48;
    private static final int MAX_PARTS = 10_000;
    private static final OwlExpression THING = new OwlExpression.Named(Node.iri("http://www.w3.org/2002/07/owl#Thing"));

    private final Graph graph;
    private int parts;

    private ExpressionReader(Graph graph) {
        this.graph = graph;
    }

    /** Takes a statement whose object is an expression. */
    static Axiom readObject(Graph graph, Triple source) {
        return attempt(graph, source, reader -> reader.read(source.object(), 0));
    }

    /** Takes a statement that is itself one of the {@link #CONSTRUCTORS}, as OWL 1 allows on a named class. */
    static Axiom readConstructor(Graph graph, Triple source) {
        return attempt(graph, source, reader -> reader.construct(source, 0));
    }

    private static Axiom attempt(Graph graph, Triple source, Function<ExpressionReader, OwlExpression> reading) {
        graph.take(source);
        try {
            return new Axiom(source, reading.apply(new ExpressionReader(graph)));
        } catch (NotUnderstood e) {
            return new Axiom(source, new OwlExpression.Unsupported(String.valueOf(e.getMessage())));
        }
    }

    private OwlExpression read(Node node, int depth) {
        if (depth > MAX_DEPTH || ++parts > MAX_PARTS) {
            throw new NotUnderstood("it has more than " + MAX_PARTS + " parts or " + MAX_DEPTH + " levels");
        }
        if (node.isLiteral()) {
            return new OwlExpression.Unsupported("text stands where a class or a datatype should");
        }
        if (node.isIri() && !graph.hasType(node, "rdfs:Datatype")) {
            return new OwlExpression.Named(node);
        }
        graph.take(node, "rdf:type");
        for (Triple triple : graph.about(node)) {
            String predicate = triple.predicate();
            if (CONSTRUCTORS.contains(predicate)
                    || predicate.equals("owl:datatypeComplementOf")
                    || predicate.equals("owl:onDatatype")
                    || predicate.equals("owl:onProperty")
                    || (predicate.equals("owl:equivalentClass") && node.isIri())) {
                graph.take(triple);
                return construct(triple, depth + 1);
            }
        }
        return node.isIri()
                ? new OwlExpression.Named(node)
                : new OwlExpression.Unsupported("it is no class expression");
    }

    private OwlExpression construct(Triple triple, int depth) {
        Node object = triple.object();
        return switch (triple.predicate()) {
            case "owl:intersectionOf", "owl:unionOf" ->
                new OwlExpression.Junction(
                        triple.predicate().equals("owl:intersectionOf"),
                        items(object).stream().map(item -> read(item, depth)).toList());
            case "owl:complementOf", "owl:datatypeComplementOf" -> new OwlExpression.Complement(read(object, depth));
            case "owl:oneOf" -> new OwlExpression.OneOf(items(object));
            case "owl:onDatatype" -> new OwlExpression.Faceted(read(object, depth), facets(triple.subject()));
            case "owl:onProperty" -> restriction(triple.subject(), object, depth);
            default -> read(object, depth);
        };
    }

    private List<Triple> facets(Node datatype) {
        return graph.take(datatype, "owl:withRestrictions").stream()
                .flatMap(triple -> items(triple.object()).stream())
                .flatMap(facet -> graph.about(facet).stream())
                .filter(facet -> !facet.predicate().equals("rdf:type"))
                .toList();
    }

    private OwlExpression restriction(Node node, Node property, int depth) {
        for (Triple triple : graph.about(node)) {
            Quantifier quantifier = quantifierOf(triple.predicate());
            if (quantifier != null && property.isIri()) {
                graph.take(triple);
                Node object = triple.object();
                return switch (quantifier) {
                    case SOME, ONLY ->
                        new OwlExpression.Restriction(property.text(), quantifier, 1, read(object, depth));
                    case VALUE ->
                        new OwlExpression.Restriction(
                                property.text(), quantifier, 1, new OwlExpression.OneOf(List.of(object)));
                    case MIN, MAX, EXACTLY ->
                        new OwlExpression.Restriction(
                                property.text(), quantifier, count(object), qualifier(node, depth));
                };
            }
        }
        graph.about(node).forEach(graph::take);
        return new OwlExpression.Unsupported("only some, only, value and cardinalities on a named property are read");
    }

    private static @Nullable Quantifier quantifierOf(String predicate) {
        return switch (predicate) {
            case "owl:someValuesFrom" -> Quantifier.SOME;
            case "owl:allValuesFrom" -> Quantifier.ONLY;
            case "owl:hasValue" -> Quantifier.VALUE;
            case "owl:minCardinality", "owl:minQualifiedCardinality" -> Quantifier.MIN;
            case "owl:maxCardinality", "owl:maxQualifiedCardinality" -> Quantifier.MAX;
            case "owl:cardinality", "owl:qualifiedCardinality" -> Quantifier.EXACTLY;
            default -> null;
        };
    }

    private OwlExpression qualifier(Node restriction, int depth) {
        Node filler = graph.takeObject(restriction, "owl:onClass");
        if (filler == null) {
            filler = graph.takeObject(restriction, "owl:onDataRange");
        }
        return filler == null ? THING : read(filler, depth);
    }

    /** Returns a cardinality or a length. */
    static int count(Node literal) {
        String digits = literal.text().strip();
        if (!digits.matches("\\+?\\d{1,9}") || Integer.parseInt(digits) > Core.MAX_SIZE) {
            throw new NotUnderstood(Spelling.quote(digits) + " is no whole number from 0 to " + Core.MAX_SIZE);
        }
        return Integer.parseInt(digits);
    }

    private List<Node> items(Node head) {
        return graph.list(head)
                .filter(items -> !items.isEmpty())
                .orElseThrow(() -> new NotUnderstood("its list is empty or broken"));
    }
}
