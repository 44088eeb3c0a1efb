package org.ciga.ontology.internal.owl;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One parsed file.
 *
 * @param prefixes namespaces by prefix, in the order of the file
 * @param remarks what the parser found odd but could read
 */
record Document(String name, List<Triple> triples, Map<String, String> prefixes, List<Report.Note> remarks) {
    /** Tells whether an import of this IRI means this document. */
    boolean answersTo(String iri) {
        return iri.equals(RdfParser.baseOf(name))
                || triples.stream()
                        .flatMap(Document::ownIri)
                        .anyMatch(own -> withoutSeparator(own).equals(withoutSeparator(iri)));
    }

    List<Triple> imports() {
        return triples.stream()
                .filter(triple -> triple.predicate().equals("owl:imports"))
                .toList();
    }

    private static Stream<String> ownIri(Triple triple) {
        if (triple.predicate().equals("rdf:type") && triple.object().is("owl:Ontology")) {
            return Stream.of(triple.subject().text());
        }
        return triple.predicate().equals("owl:versionIRI")
                ? Stream.of(triple.object().text())
                : Stream.of();
    }

    private static String withoutSeparator(String iri) {
        return iri.endsWith("#") || iri.endsWith("/") ? iri.substring(0, iri.length() - 1) : iri;
    }
}
