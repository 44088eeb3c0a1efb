package org.ciga.ontology;

import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.ciga.ontology.internal.declared.Draft;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.owl.OwlReader;

/**
 * Compiles OWL, saved as Turtle or RDF/XML, into a {@link Schema}. The syntax is told from the content.
 *
 * <p>The core vocabulary is always included. Other imports are looked for among the files of the same folder, by
 * ontology or version IRI, and one that is missing is a {@linkplain Schema#warnings() warning}. Loading never touches
 * the network. Any thread may call these methods, and each throws {@link OntologyException} with all the errors found.
 */
public final class Ontologies {
    private Ontologies() {}

    public static Schema load(Path file) {
        return compile(() -> OwlReader.read(file));
    }

    /** Loads what {@link Class#getResource} found, in a folder or in a jar. Any other sort of URL is refused. */
    public static Schema load(URL classPathResource) {
        Objects.requireNonNull(classPathResource, "the URL is null: is the ontology on the class path?");
        return compile(() -> OwlReader.read(classPathResource));
    }

    /** Compiles an ontology held in a string. It has no folder, so it can import only the core vocabulary. */
    public static Schema parse(String turtleOrRdfXml) {
        return compile(() -> OwlReader.parse(turtleOrRdfXml));
    }

    private static Schema compile(Supplier<Draft> reader) {
        Draft draft;
        try {
            draft = reader.get();
        } catch (UnreadableException e) {
            throw new OntologyException(e.problems());
        }
        List<String> errors = new ArrayList<>(draft.errors());
        Schema withoutAffordances = new Schema(draft.schema(), (concept, error) -> {
            String place = draft.places().get(concept.name());
            errors.add(place == null ? error : place + ": " + error);
        });
        AffordanceSpread spread = new AffordanceSpread(withoutAffordances, draft.offers(), errors);
        if (!errors.isEmpty()) {
            throw new OntologyException(errors);
        }
        return Schema.link(draft.schema()
                .withClasses(withoutAffordances.concepts().stream()
                        .map(concept -> concept.declared().withAffordances(spread.reaching(concept)))
                        .toList()));
    }
}
