package org.ciga.ontology.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ciga.ontology.internal.naming.IriParts;
import org.ciga.ontology.internal.rdf.Note;
import org.jspecify.annotations.Nullable;

/** A folder, on a disk or in a jar, as a place to look for imports. */
final class Folder {
    private static final int HEAD_BYTES = 1 << 16;
    private static final Pattern SIGN_OF_OWL = Pattern.compile("2002\\\\?/07\\\\?/owl|Ontology\\s*[:(]");

    private final Path path;
    private final Catalog catalog;
    private @Nullable List<Path> ontologies;

    Folder(Path path, Consumer<Note> warnings) {
        this.path = path;
        catalog = Catalog.of(path, warnings);
    }

    /** Returns the files that are named for an import: by the catalog, or by a {@code file:} IRI itself. */
    Stream<Path> namedFor(String iri) {
        if (!iri.startsWith("file:")) {
            return catalog.filesFor(iri);
        }
        // The rest of such an IRI is often a folder of the machine that saved it.
        String relative = IriParts.unescaped(iri).replace('\\', '/').replaceFirst("^file:/*", "");
        return Stream.concat(
                catalog.filesFor(iri),
                Stream.of(relative, relative.substring(relative.lastIndexOf('/') + 1))
                        .flatMap(name -> fileIn(path, name).stream()));
    }

    /** Returns the files that look like ontologies, whatever they are called. Those named like the IRI come first. */
    Stream<Path> candidatesFor(String iri) {
        if (ontologies == null) {
            ontologies = list();
        }
        return ontologies.stream()
                .sorted(Comparator.comparing(
                        file -> !iri.contains(TextFiles.nameOf(file).replaceFirst("\\.\\w+$", ""))));
    }

    static Optional<Path> fileIn(Path folder, String name) {
        try {
            return Optional.of(folder.resolve(name).normalize()).filter(Files::isRegularFile);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private List<Path> list() {
        try (Stream<Path> files = Files.list(path)) {
            return files.filter(Folder::looksLikeOntology)
                    .sorted(Comparator.comparing(TextFiles::nameOf))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed matters only to imports, and each of those is then reported missing.
            return List.of();
        }
    }

    private static boolean looksLikeOntology(Path file) {
        if (TextFiles.nameOf(file).matches("\\..*|.*(~|\\.bak|\\.orig)") || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
            // Without its zero bytes, UTF-16 reads as ASCII does.
            return SIGN_OF_OWL.matcher(head.replace("\0", "")).find();
        } catch (IOException e) {
            return false;
        }
    }
}
