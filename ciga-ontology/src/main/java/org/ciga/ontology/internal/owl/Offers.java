package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Reads the {@code ciga:affords} annotations, with the {@code ciga:when} annotations on them. */
final class Offers {
    private Offers() {}

    static List<Draft.Offer> read(Graph graph, Classes classes, Annotations annotations) {
        Map<List<Node>, List<Triple>> conditions = new HashMap<>();
        for (Triple when : graph.with("ciga:when")) {
            List<Node> annotated = Stream.of("owl:annotatedSource", "owl:annotatedProperty", "owl:annotatedTarget")
                    .flatMap(part -> graph.about(when.subject(), part).stream().map(Triple::object))
                    .toList();
            conditions.computeIfAbsent(annotated, any -> new ArrayList<>()).add(when);
        }
        Node affords = Node.iri(Core.NAMESPACE + "affords");
        List<Draft.Offer> offers = new ArrayList<>();
        for (Triple axiom : graph.with("ciga:affords")) {
            if (!classes.contains(axiom.subject())) {
                continue;
            }
            graph.take(axiom);
            String owner = classes.term(axiom.subject().text()).name();
            List<Triple> whens = conditions.getOrDefault(List.of(axiom.subject(), affords, axiom.object()), List.of());
            whens.forEach(graph::take);
            annotations.read(axiom, annotations::action).ifPresent(action -> {
                if (whens.isEmpty()) {
                    offers.add(new Draft.Offer(owner, action, "true", axiom.location()));
                }
                for (Triple when : whens) {
                    annotations
                            .read(when, annotations::text)
                            .ifPresent(text -> offers.add(new Draft.Offer(owner, action, text, when.location())));
                }
            });
        }
        return offers;
    }
}
