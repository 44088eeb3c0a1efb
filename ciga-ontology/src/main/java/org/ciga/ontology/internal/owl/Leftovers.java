package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Reports the statements that no part of the compiler took, except those that only declare or document. */
final class Leftovers {
    private static final Set<String> DECLARATIONS = Set.of(
            "owl:Ontology",
            "owl:Class",
            "rdfs:Class",
            "rdfs:Datatype",
            "rdf:Property",
            "owl:DatatypeProperty",
            "owl:ObjectProperty",
            "owl:AnnotationProperty",
            "owl:FunctionalProperty",
            "owl:NamedIndividual",
            "owl:Thing",
            "owl:Axiom",
            "owl:Annotation",
            "swrl:Variable",
            "ciga:Sense",
            "ciga:BodyResource",
            "ciga:Slot");
    private static final Set<String> DOCUMENTATION = Set.of(
            "rdfs:label",
            "rdfs:comment",
            "rdfs:seeAlso",
            "rdfs:isDefinedBy",
            "owl:deprecated",
            "owl:versionInfo",
            "owl:imports",
            "owl:annotatedSource",
            "owl:annotatedProperty",
            "owl:annotatedTarget");

    /** What is said of these is a header, documentation, or a datatype that nothing uses. */
    private static final List<String> OUTSIDE_THE_WORLD =
            List.of("owl:Ontology", "owl:AnnotationProperty", "rdfs:Datatype");

    /** Axioms for a reasoner, which say nothing about what a game or a mind may send. */
    private static final Set<String> SUMMARISED = Set.of(
            "owl:disjointWith",
            "owl:AllDisjointClasses",
            "owl:AllDisjointProperties",
            "owl:propertyDisjointWith",
            "owl:AllDifferent",
            "owl:differentFrom",
            "owl:sameAs",
            "owl:inverseOf",
            "owl:propertyChainAxiom",
            "owl:hasKey",
            "owl:TransitiveProperty",
            "owl:SymmetricProperty",
            "owl:AsymmetricProperty",
            "owl:ReflexiveProperty",
            "owl:IrreflexiveProperty",
            "owl:InverseFunctionalProperty",
            "owl:NegativePropertyAssertion",
            "swrl:Imp");

    private final Graph graph;
    private final Properties properties;
    private final Report report;
    private final Map<List<String>, List<Triple>> summariesByFile = new HashMap<>();

    Leftovers(Graph graph, Properties properties, Report report) {
        this.graph = graph;
        this.properties = properties;
        this.report = report;
    }

    void report() {
        Set<Node> nested =
                graph.all().stream().map(Triple::object).filter(Node::isBlank).collect(Collectors.toSet());
        for (Triple triple : graph.all()) {
            // A part of an axiom that was never looked into is told of with that axiom.
            if (!graph.isTaken(triple)
                    && (!nested.contains(triple.subject())
                            || graph.about(triple.subject()).stream().anyMatch(graph::isTaken))) {
                sort(triple);
            }
        }
        summariesByFile.forEach((fileAndWhat, triples) -> report(fileAndWhat.get(1), triples));
    }

    private void report(String what, List<Triple> triples) {
        Triple first = triples.get(0);
        String text = "ignored " + what + " (" + triples.size() + " in all, such as '" + graph.describe(first) + "'): ";
        if (what.equals("swrl:Imp")) {
            report.warn(first.location(), text + "CIGA runs no SWRL rule; write a defined class instead");
        } else {
            report.remark("", what, first.location(), text + "it has no bearing on the contract");
        }
    }

    private void sort(Triple triple) {
        Node subject = triple.subject();
        String predicate = triple.predicate();
        boolean typing = predicate.equals("rdf:type");
        String construct = typing ? triple.object().key() : predicate;
        if ((typing ? DECLARATIONS : DOCUMENTATION).contains(construct)) {
            return;
        }
        if (Iris.isCore(predicate) && properties.find(Core.NAMESPACE + IriParts.shortName(predicate)) == null) {
            report.ignored(graph, triple, predicate + " has no meaning in this place");
        } else if (SUMMARISED.contains(construct)) {
            summarise(construct, triple);
        } else if (OUTSIDE_THE_WORLD.stream().anyMatch(type -> graph.hasType(subject, type))) {
            return;
        } else if (!Iris.isStandard(construct)) {
            if (typing || Iris.isCore(predicate) || properties.find(predicate) != null) {
                summarise("what is said of individuals", triple);
            }
        } else if (!subject.isBlank() || !isSummarised(subject)) {
            report.ignored(graph, triple, "CIGA does not use this sort of axiom");
        }
    }

    private boolean isSummarised(Node axiom) {
        return graph.about(axiom, "rdf:type").stream()
                .anyMatch(typing -> SUMMARISED.contains(typing.object().key()));
    }

    private void summarise(String what, Triple triple) {
        summariesByFile
                .computeIfAbsent(List.of(triple.location().file(), what), any -> new ArrayList<>())
                .add(triple);
    }
}
