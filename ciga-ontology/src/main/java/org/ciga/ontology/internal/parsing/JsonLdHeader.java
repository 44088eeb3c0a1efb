package org.ciga.ontology.internal.parsing;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.ciga.ontology.internal.rdf.DocumentBuilder;

/**
 * The IRIs that a JSON-LD file gives itself, picked up as its JSON is read. The processor yields nothing from a broken
 * file, and without them a broken import would pass for a missing one.
 */
final class JsonLdHeader {
    private static final String OWL = "http://www.w3.org/2002/07/owl#";
    private static final Set<String> ONTOLOGY = Set.of(OWL + "Ontology", "owl:Ontology", "Ontology");
    private static final Set<String> VERSION = Set.of(OWL + "versionIRI", "owl:versionIRI", "versionIRI");

    private final List<String> iris = new ArrayList<>();

    /** Watches the members of one JSON object, which come in any order. */
    final class Members {
        private List<String> id = List.of();
        private boolean ontology;

        void note(String key, boolean isId, JsonValue value) {
            if (VERSION.contains(key)) {
                texts(value).forEach(iris::add);
                return;
            }
            if (isId) {
                id = texts(value).toList();
            } else if (key.equals("@type") || key.equals("type")) {
                ontology = texts(value).anyMatch(ONTOLOGY::contains);
            } else {
                return;
            }
            if (ontology) {
                iris.addAll(id);
            }
        }
    }

    /** Makes a document that could not be read answer to the IRIs seen so far. */
    void identify(DocumentBuilder broken) {
        iris.forEach(iri -> broken.add(broken.iri(iri, 0), "rdf:type", broken.iri(OWL + "Ontology", 0), 0));
    }

    private static Stream<String> texts(JsonValue value) {
        if (value instanceof JsonArray array) {
            return array.stream().flatMap(JsonLdHeader::texts);
        }
        if (value instanceof JsonObject reference) {
            return reference.values().stream().flatMap(JsonLdHeader::texts);
        }
        return value instanceof JsonString text ? Stream.of(text.getString()) : Stream.of();
    }
}
