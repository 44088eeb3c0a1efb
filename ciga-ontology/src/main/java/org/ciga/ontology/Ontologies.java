package org.ciga.ontology;

import java.io.InputStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.files.Sources;
import org.ciga.ontology.internal.owl.OwlCompiler;

/**
 * Compiles OWL into a {@link Schema}. It reads RDF/XML, Turtle, JSON-LD, OWL/XML, functional and Manchester syntax, and
 * tells them apart by their content.
 *
 * <p>The core vocabulary is always included. Another import is looked for in the file's folder, through its {@code
 * catalog-v001.xml} and then by ontology or version IRI; and then in each {@code META-INF/ciga/ontologies} folder of
 * the class path, as the thread's context class loader sees it. One that is missing is a {@linkplain Schema#warnings()
 * warning}. Loading never touches the network.
 *
 * <p>Any thread may call these methods, and each throws {@link OntologyException} with the errors found.
 */
public final class Ontologies {
    private Ontologies() {}

    public static Schema load(Path file) {
        return compile(() -> Sources.of(file));
    }

    /** Loads what {@link Class#getResource} found, in a folder or in a jar. Any other sort of URL is refused. */
    public static Schema load(URL classPathResource) {
        Objects.requireNonNull(classPathResource, "the URL is null: is the ontology on the class path?");
        return compile(() -> Sources.of(classPathResource));
    }

    /**
     * Reads a stream to its end and leaves it open. A stream has no folder, so its imports come from the class path.
     *
     * @param name what messages call it
     */
    public static Schema load(InputStream in, String name) {
        Objects.requireNonNull(in, "the stream is null: is the ontology on the class path?");
        return compile(() -> Sources.of(in, name));
    }

    /** Compiles an ontology held in a string. Its imports come from the class path. */
    public static Schema parse(String text) {
        return compile(() -> Sources.of(text, "ontology"));
    }

    private static Schema compile(Supplier<Sources> sources) {
        try {
            return Completion.of(OwlCompiler.compile(sources.get()));
        } catch (UnreadableException e) {
            throw new OntologyException(e.problems());
        } catch (NoClassDefFoundError e) {
            throw new IllegalStateException(
                    "the OWL parsers (Jena and the OWL API) are not on the class path; stop excluding them, or make a"
                            + " schema file with 'ciga compile' and load that with Schema.read",
                    e);
        }
    }
}
