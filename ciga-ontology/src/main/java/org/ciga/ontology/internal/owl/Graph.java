package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.Node;
import org.ciga.ontology.internal.rdf.Triple;
import org.jspecify.annotations.Nullable;

/** The statements of all documents, in file order. It remembers which were taken, so that the rest can be reported. */
final class Graph {
    private static final int LONGEST_DESCRIPTION = 300;

    private record Topic(Node subject, String predicate) {}

    private final List<Triple> triples = new ArrayList<>();
    private final Map<Node, List<Triple>> bySubject = new HashMap<>();
    private final Map<Topic, List<Triple>> byTopic = new HashMap<>();
    private final Map<String, List<Triple>> byPredicate = new HashMap<>();
    private final Set<Triple> taken = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, String> names = new HashMap<>();

    Graph(List<Document> documents) {
        Set<List<Object>> seen = new HashSet<>();
        for (Document document : documents) {
            for (Triple triple : document.triples()) {
                if (seen.add(List.of(triple.subject(), triple.predicate(), triple.object()))) {
                    triples.add(triple);
                    byTopic.computeIfAbsent(new Topic(triple.subject(), triple.predicate()), any -> new ArrayList<>(1))
                            .add(triple);
                    bySubject
                            .computeIfAbsent(triple.subject(), any -> new ArrayList<>())
                            .add(triple);
                    byPredicate
                            .computeIfAbsent(triple.predicate(), any -> new ArrayList<>())
                            .add(triple);
                }
            }
        }
    }

    List<Triple> all() {
        return triples;
    }

    List<Triple> about(Node subject) {
        return bySubject.getOrDefault(subject, List.of());
    }

    List<Triple> about(Node subject, String predicate) {
        return byTopic.getOrDefault(new Topic(subject, predicate), List.of());
    }

    List<Triple> with(String predicate) {
        return byPredicate.getOrDefault(predicate, List.of());
    }

    boolean hasType(Node subject, String type) {
        return about(subject, "rdf:type").stream()
                .anyMatch(triple -> triple.object().is(type));
    }

    /** Returns what a term is called before clashes are settled, or the text of a literal. */
    String nameOf(Node node) {
        return node.isIri() ? names.computeIfAbsent(node.text(), any -> Labels.nameOf(node, this)) : node.text();
    }

    /** Returns what the predicate of a statement is called. */
    String nameOfPredicate(Triple triple) {
        return nameOf(Node.iri(triple.predicate()));
    }

    /** Returns statements and counts them as understood. */
    List<Triple> take(Node subject, String predicate) {
        List<Triple> found = about(subject, predicate);
        taken.addAll(found);
        return found;
    }

    void take(Triple triple) {
        taken.add(triple);
    }

    @Nullable
    Node takeObject(Node subject, String predicate) {
        List<Triple> found = about(subject, predicate);
        if (found.isEmpty()) {
            return null;
        }
        take(found.get(0));
        return found.get(0).object();
    }

    boolean isTaken(Triple triple) {
        return taken.contains(triple);
    }

    /** Returns the items of an RDF list, or nothing if it is broken or endless. */
    Optional<List<Node>> list(Node head) {
        List<Node> items = new ArrayList<>();
        Set<Node> cells = new HashSet<>();
        for (Node cell = head; !cell.is("rdf:nil"); ) {
            List<Triple> first = about(cell, "rdf:first");
            List<Triple> rest = about(cell, "rdf:rest");
            if (first.size() != 1 || rest.size() != 1 || !cells.add(cell)) {
                return Optional.empty();
            }
            items.add(first.get(0).object());
            cell = rest.get(0).object();
        }
        return Optional.of(items);
    }

    /** Shows a statement much as Turtle would, with short names. */
    String describe(Triple triple) {
        StringBuilder text = new StringBuilder();
        append(text, triple.subject());
        if (!triple.subject().isBlank()) {
            appendPredicateAndObject(text, triple);
        }
        return text.length() > LONGEST_DESCRIPTION ? text + " ..." : text.toString();
    }

    private void appendPredicateAndObject(StringBuilder text, Triple triple) {
        text.append(' ').append(nameOfPredicate(triple)).append(' ');
        append(text, triple.object());
    }

    private void append(StringBuilder text, Node node) {
        if (text.length() > LONGEST_DESCRIPTION) {
            return;
        }
        if (!node.isBlank()) {
            text.append(node.isLiteral() ? '"' + Spelling.shorten(node.text()) + '"' : nameOf(node));
            return;
        }
        Optional<List<Node>> items = list(node);
        text.append(items.isPresent() ? '(' : '[');
        for (Node item : items.orElse(List.of())) {
            if (text.length() <= LONGEST_DESCRIPTION) {
                append(text.append(' '), item);
            }
        }
        for (Triple part : about(node)) {
            if (items.isEmpty() && !part.predicate().equals("rdf:type") && text.length() <= LONGEST_DESCRIPTION) {
                appendPredicateAndObject(text, part);
            }
        }
        text.append(items.isPresent() ? " )" : " ]");
    }
}
