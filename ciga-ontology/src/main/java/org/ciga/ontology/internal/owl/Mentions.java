package org.ciga.ontology.internal.owl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Finds the classes and the properties of a graph, declared or merely used. */
final class Mentions {
    /** These describe an ontology, not a game's world. */
    private static final Set<String> VOCABULARY_CLASSES = Set.of("ciga:Sense", "ciga:BodyResource", "ciga:Slot");

    private static final int MAX_PROPERTIES = 20_000;

    /** Each hint searches every declared name. */
    private static final int MOST_HINTS = 50;

    private final Graph graph;
    private final Map<String, Location> declared = new LinkedHashMap<>();
    private final Map<String, Location> used = new LinkedHashMap<>();

    private Mentions(Graph graph) {
        this.graph = graph;
    }

    /** Returns the IRIs of the classes, each with the place that introduces it. */
    static Map<String, Location> classes(Graph graph, Report report) {
        Mentions mentions = new Mentions(graph);
        graph.all().forEach(mentions::noteClasses);
        if (mentions.all().size() > Core.MAX_CLASSES) {
            throw new UnreadableException("an ontology and its imports have at most " + Core.MAX_CLASSES + " classes");
        }
        return mentions.warnOfUndeclared("class", report);
    }

    /** Returns the IRIs of the data and object properties, each with the place that introduces it. */
    static Map<String, Location> properties(Graph graph, Report report) {
        Mentions mentions = new Mentions(graph);
        graph.all().forEach(mentions::noteProperties);
        if (mentions.all().size() > MAX_PROPERTIES) {
            throw new UnreadableException("an ontology and its imports have at most " + MAX_PROPERTIES + " properties");
        }
        return mentions.warnOfUndeclared("property", report);
    }

    private void noteClasses(Triple triple) {
        Node subject = triple.subject();
        Node object = triple.object();
        switch (triple.predicate()) {
            case "rdf:type" -> {
                boolean declares = object.is("owl:Class") || object.is("rdfs:Class");
                note(declares ? declared : used, declares ? subject : object, triple);
                // To OWL, a term such as rdf:Statement is a class like any other once a file says so.
                if (object.is("owl:Class") && subject.key().startsWith("rdf:")) {
                    declared.putIfAbsent(subject.text(), triple.location());
                }
            }
            case "rdfs:subClassOf", "owl:equivalentClass", "ciga:condition" -> {
                note(declared, subject, triple);
                note(used, object, triple);
            }
            case "rdfs:domain", "owl:someValuesFrom", "owl:allValuesFrom", "owl:onClass", "owl:complementOf" ->
                note(used, object, triple);
            case "rdfs:range" -> {
                if (!graph.hasType(subject, "owl:DatatypeProperty")) {
                    note(used, object, triple);
                }
            }
            case "owl:unionOf", "owl:intersectionOf", "owl:disjointUnionOf" ->
                graph.list(object).orElse(List.of()).forEach(item -> note(used, item, triple));
            default -> {}
        }
    }

    private void noteProperties(Triple triple) {
        Node object = triple.object();
        switch (triple.predicate()) {
            case "rdf:type" -> {
                if (object.is("owl:DatatypeProperty") || object.is("owl:ObjectProperty") || object.is("rdf:Property")) {
                    note(declared, triple.subject(), triple);
                }
            }
            case "rdfs:domain", "rdfs:range", "rdfs:subPropertyOf" -> note(declared, triple.subject(), triple);
            case "owl:onProperty" -> note(used, object, triple);
            default -> {}
        }
    }

    private void note(Map<String, Location> mentions, Node node, Triple triple) {
        if (node.isIri()
                && !Iris.isStandard(node.key())
                && !VOCABULARY_CLASSES.contains(node.key())
                && !graph.hasType(node, "rdfs:Datatype")
                && !graph.hasType(node, "owl:AnnotationProperty")) {
            mentions.putIfAbsent(node.text(), triple.location());
        }
    }

    private Map<String, Location> all() {
        Map<String, Location> all = new LinkedHashMap<>(declared);
        used.forEach(all::putIfAbsent);
        return all;
    }

    private Map<String, Location> warnOfUndeclared(String noun, Report report) {
        List<String> spellings =
                declared.keySet().stream().map(IriParts::shortName).toList();
        int hints = 0;
        for (var use : used.entrySet()) {
            String iri = use.getKey();
            if (!declared.containsKey(iri)) {
                String hint = ++hints > MOST_HINTS ? "" : Spelling.hint(IriParts.shortName(iri), spellings);
                report.remark(
                        iri,
                        "undeclared",
                        use.getValue(),
                        "the " + noun + " <" + iri + "> is used but never declared" + hint);
            }
        }
        return all();
    }
}
