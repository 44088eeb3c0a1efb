package org.ciga.ontology.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.ciga.ontology.internal.parsing.Parsers;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.Iris;
import org.ciga.ontology.internal.rdf.Note;

/**
 * An ontology with all that it imports, and the way in to this package. The factories throw {@code UnreadableException}
 * if one of the files cannot be parsed.
 *
 * @param documents the core vocabulary, the ontology itself, and then its imports
 * @param missing a warning for each import that was not found
 */
public record Sources(List<Document> documents, List<Note> warnings, List<Note> missing) {
    private static final String CORE_FILE = "core.ttl";
    private static final Document CORE = readCore();

    public static Sources of(Path file) {
        return gather((imports, classPath) -> imports.startingAt(file));
    }

    public static Sources of(URL resource) {
        return gather((imports, classPath) -> imports.startingAt(classPath.pathOf(resource)));
    }

    public static Sources of(InputStream in, String name) {
        return of(TextFiles.read(in, name), name);
    }

    public static Sources of(String text, String name) {
        return gather((imports, classPath) -> imports.startingAt(text, name));
    }

    /** Returns the names of the files that know nothing of CIGA: they use no core term, and import no file that does. */
    public Set<String> foreignFiles() {
        List<Document> foreign = new ArrayList<>(documents);
        Deque<Document> knowing =
                documents.stream().filter(Sources::usesCore).collect(Collectors.toCollection(ArrayDeque::new));
        foreign.removeAll(knowing);
        while (!knowing.isEmpty()) {
            Document known = knowing.remove();
            List<Document> importers = foreign.stream()
                    .filter(other -> other.imports().stream()
                            .anyMatch(link -> known.answersTo(link.object().text())))
                    .toList();
            foreign.removeAll(importers);
            knowing.addAll(importers);
        }
        return foreign.stream().map(Document::name).collect(Collectors.toSet());
    }

    private static boolean usesCore(Document document) {
        return document.triples().stream()
                .anyMatch(triple -> Iris.isCore(triple.subject().key())
                        || Iris.isCore(triple.predicate())
                        || Iris.isCore(triple.object().key()));
    }

    public Document core() {
        return documents.get(0);
    }

    private static Sources gather(BiFunction<Imports, ClassPath, Sources> start) {
        try (ClassPath classPath = new ClassPath()) {
            return start.apply(new Imports(CORE, classPath), classPath);
        }
    }

    private static Document readCore() {
        try (InputStream in = Sources.class.getResourceAsStream(CORE_FILE)) {
            Objects.requireNonNull(in, CORE_FILE + " is missing from the ciga-ontology jar");
            return Parsers.parse(TextFiles.read(in, CORE_FILE), CORE_FILE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
