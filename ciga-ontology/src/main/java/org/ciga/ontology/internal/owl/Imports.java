package org.ciga.ontology.internal.owl;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;

/** Gathers a document and all that it imports from the files of one folder. */
final class Imports {
    private static final Pattern ONTOLOGY_FILE = Pattern.compile("(?i)[^.].*\\.(ttl|owl|rdf|rdfs|xml|n3|nt)");

    private final Deque<Path> unparsed;
    private final List<Document> parsed = new ArrayList<>();
    private final List<String> unreadable = new ArrayList<>();

    /** Takes the files to look in. None is parsed until an import calls for it. */
    Imports(List<Path> candidates) {
        unparsed = new ArrayDeque<>(candidates);
    }

    static List<Path> siblingsOf(Path file) {
        Path absolute = file.toAbsolutePath();
        try (Stream<Path> folder = Files.list(Objects.requireNonNull(absolute.getParent()))) {
            return folder.filter(other ->
                            ONTOLOGY_FILE.matcher(TextFiles.nameOf(other)).matches())
                    .filter(other -> Files.isRegularFile(other) && !other.equals(absolute))
                    .sorted(Comparator.comparing(TextFiles::nameOf))
                    .toList();
        } catch (IOException e) {
            // A folder that cannot be listed matters only to imports, and each of those is then reported missing.
            return List.of();
        }
    }

    /** Returns the given documents and then those that they import, each once. */
    List<Document> closure(List<Document> given, Report report) {
        List<Document> included = new ArrayList<>(given);
        for (int i = 0; i < included.size(); i++) {
            for (Triple statement : included.get(i).imports()) {
                String iri = statement.object().text();
                if (included.stream().noneMatch(document -> document.answersTo(iri))) {
                    find(iri).ifPresentOrElse(included::add, () -> report.warn(statement.location(), whyMissing(iri)));
                }
            }
        }
        return included;
    }

    private Optional<Document> find(String iri) {
        Optional<Document> found =
                parsed.stream().filter(document -> document.answersTo(iri)).findFirst();
        while (found.isEmpty() && !unparsed.isEmpty()) {
            try {
                Document document = RdfParser.parse(unparsed.remove());
                parsed.add(document);
                found = Optional.of(document).filter(candidate -> candidate.answersTo(iri));
            } catch (UnreadableException e) {
                unreadable.addAll(e.problems());
            }
        }
        return found;
    }

    private String whyMissing(String iri) {
        return "the import <" + iri + "> was not found; put its file in the same folder"
                + (unreadable.isEmpty() ? "" : " (could not read " + String.join("; ", unreadable) + ")");
    }
}
