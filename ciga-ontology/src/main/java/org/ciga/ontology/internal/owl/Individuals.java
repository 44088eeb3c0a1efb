package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Heritage;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** The individuals that can be the choices of an enumeration: which class each belongs to, and what it is called. */
final class Individuals {
    private static final List<String> WAYS_TO_BE_A_RANGE = List.of(
            "rdfs:range", "owl:someValuesFrom", "owl:allValuesFrom", "owl:onClass", "owl:complementOf", "rdf:first");

    private final Graph graph;
    private final Classes classes;
    private final Map<String, List<Triple>> typingsByRange = new TreeMap<>();
    private final Map<String, String> namesInClashes = new HashMap<>();

    Individuals(Graph graph, Classes classes, Naming naming) {
        this.graph = graph;
        this.classes = classes;
        List<Triple> typings = graph.with("rdf:type").stream()
                .filter(typing -> typing.subject().isIri() && classes.contains(typing.object()))
                .toList();
        Heritage<List<String>> ranges = new Heritage<List<String>>(
                        classes.hierarchy(),
                        WAYS_TO_BE_A_RANGE.stream()
                                .flatMap(predicate ->
                                        graph.with(predicate).stream().map(Triple::object))
                                .filter(node -> classes.contains(node) && !classes.coversGameClasses(node.text()))
                                .map(Node::text),
                        (iri, above) -> above)
                .limited(typings.stream().map(typing -> typing.object().text()).toList(), "ranges", any -> 1);
        for (Triple typing : typings) {
            for (String range : ranges.of(typing.object().text())) {
                typingsByRange.computeIfAbsent(range, any -> new ArrayList<>()).add(typing);
            }
        }
        typingsByRange.values().forEach(together -> tellApart(together.stream().map(Triple::subject), naming));
        graph.with("owl:oneOf")
                .forEach(list -> tellApart(graph.list(list.object()).orElse(List.of()).stream(), naming));
    }

    /** Takes the choices that a class stands for. A class of game objects has none. */
    List<Node> of(String classIri) {
        if (classes.coversGameClasses(classIri)) {
            return List.of();
        }
        List<Triple> typings = typingsByRange.getOrDefault(classIri, List.of());
        typings.forEach(graph::take);
        List<Node> listed = classes.enumerated(classIri);
        return listed.isEmpty() ? typings.stream().map(Triple::subject).toList() : listed;
    }

    String nameOf(Node individual) {
        return namesInClashes.getOrDefault(individual.text(), graph.nameOf(individual));
    }

    /** Only those that are choices together can clash: a colour and a team may both be called "red". */
    private void tellApart(Stream<Node> together, Naming naming) {
        naming.name(together.filter(Node::isIri).map(Node::text).collect(Collectors.toSet()))
                .forEach((iri, term) -> {
                    if (!term.name().equals(graph.nameOf(Node.iri(iri)))) {
                        namesInClashes.putIfAbsent(iri, term.name());
                    }
                });
    }
}
