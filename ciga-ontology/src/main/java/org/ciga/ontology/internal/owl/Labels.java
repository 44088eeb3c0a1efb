package org.ciga.ontology.internal.owl;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;

/** Decides what a term is called: by the end of its IRI, or by its label where that end is only an id. */
final class Labels {
    private static final Pattern OPAQUE = Pattern.compile(String.join(
            "|",
            // WebProtégé's ids, which a long name in camel case is not.
            "(?!([A-Z][a-z]+)++\\d*$)R[A-Za-z0-9]{19,23}",
            ".*\\p{XDigit}{8}([-_]\\p{XDigit}{4}){3}[-_]\\p{XDigit}{12}.*",
            ".*(_\\d{4}|\\d{5})\\d*+",
            "[PQ]?\\d+"));

    /** No language first, then English, then the others by their tags. */
    private static final Comparator<Node> PREFERENCE = Comparator.comparing(
                    (Node label) -> !label.language().matches("(en(-.*)?)?"))
            .thenComparing(Node::language)
            .thenComparing(Node::text);

    private static final List<String> PREDICATES =
            List.of("rdfs:label", "http://www.w3.org/2004/02/skos/core#prefLabel");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private Labels() {}

    static String nameOf(Node term, Graph graph) {
        String id = IriParts.shortName(term.text());
        Optional<String> label = OPAQUE.matcher(id).matches() ? of(term, graph) : Optional.empty();
        return label.orElseGet(() -> Optional.of(tidied(IriParts.unescaped(id)))
                .filter(name -> !name.isEmpty())
                .orElse(id));
    }

    static Optional<String> of(Node subject, Graph graph) {
        return PREDICATES.stream()
                .flatMap(predicate -> graph.about(subject, predicate).stream()
                        .map(Triple::object)
                        .filter(Node::isLiteral)
                        .sorted(PREFERENCE))
                .map(label -> tidied(label.text()))
                .filter(name -> !name.isEmpty())
                .findFirst();
    }

    private static String tidied(String name) {
        return Spelling.composed(SPACE.matcher(name).replaceAll(" ").strip());
    }
}
