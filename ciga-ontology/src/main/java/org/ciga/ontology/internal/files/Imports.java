package org.ciga.ontology.internal.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.parsing.Parsers;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Note;
import org.ciga.ontology.internal.rdf.Triple;

/** Gathers a document and all that it imports. No file is parsed until an import calls for it. */
final class Imports {
    private static final int MOST_FAULTS_SHOWN = 3;

    private final ClassPath classPath;
    private final List<Document> included = new ArrayList<>();
    private final Map<Path, Document> parsed = new LinkedHashMap<>();
    private final Map<Document, Path> files = new HashMap<>();
    private final Map<Document, String> textsWithFaults = new HashMap<>();
    private final Set<Path> foldersInUse = new LinkedHashSet<>();
    private final Map<Path, Folder> folders = new HashMap<>();
    private final List<Note> warnings = new ArrayList<>();
    private final List<Note> missing = new ArrayList<>();

    Imports(Document core, ClassPath classPath) {
        this.classPath = classPath;
        included.add(core);
    }

    Sources startingAt(Path file) {
        Document entry = parse(TextFiles.read(file), TextFiles.nameOf(file));
        remember(file.toAbsolutePath().normalize(), entry);
        return startingAt(entry);
    }

    Sources startingAt(String text, String name) {
        return startingAt(parse(text, name));
    }

    private Sources startingAt(Document entry) {
        include(entry);
        for (int i = 0; i < included.size(); i++) {
            for (Triple statement : included.get(i).imports()) {
                if (included.stream()
                        .noneMatch(document ->
                                document.answersTo(statement.object().text()))) {
                    find(statement).ifPresentOrElse(this::include, () -> missing.add(whyMissing(statement)));
                }
            }
        }
        List<Document> documents =
                included.stream().map(this::withHelpOfTheOthers).toList();
        List<String> faults = documents.stream()
                .flatMap(document -> document.fault().stream())
                .toList();
        if (!faults.isEmpty()) {
            throw new UnreadableException(faults);
        }
        documents.forEach(document -> warnings.addAll(document.remarks()));
        return new Sources(documents, warnings, missing);
    }

    private void include(Document document) {
        if (!included.contains(document)) {
            included.add(document);
            Optional.ofNullable(files.get(document)).map(Path::getParent).ifPresent(foldersInUse::add);
        }
    }

    private Document withHelpOfTheOthers(Document document) {
        String text = textsWithFaults.get(document);
        return text == null ? document : Parsers.parse(text, document.name(), included);
    }

    private Optional<Document> find(Triple statement) {
        String iri = statement.object().text();
        return findIn(foldersInUse, iri)
                .or(() -> findIn(classPath.sharedFolders(), iri))
                .or(() -> namedButOther(iri, statement.location()));
    }

    private Optional<Document> findIn(Collection<Path> paths, String iri) {
        for (Path path : paths) {
            Optional<Document> found = answering(folder(path).namedFor(iri), iri)
                    .or(() -> answering(folder(path).candidatesFor(iri), iri));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<Document> answering(Stream<Path> candidates, String iri) {
        return candidates
                .map(this::read)
                .filter(document -> document.answersTo(iri))
                .findFirst();
    }

    /** The last resort, because a catalog that names a file with another IRI may redirect on purpose or be stale. */
    private Optional<Document> namedButOther(String iri, Location importedAt) {
        Optional<Document> found = foldersInUse.stream()
                .flatMap(path -> folder(path).namedFor(iri))
                .findFirst()
                .map(this::read);
        if (found.isPresent() && !iri.startsWith("file:")) {
            warnings.add(new Note(
                    importedAt,
                    "the import <" + iri + "> is read from " + found.get().name() + ", as " + Catalog.FILE
                            + " says, but that file has another IRI; correct the import or the catalog"));
        }
        return found;
    }

    private Folder folder(Path path) {
        return folders.computeIfAbsent(path, any -> new Folder(path, warnings::add));
    }

    private Document read(Path file) {
        Document document = parsed.get(file);
        if (document == null) {
            try {
                document = parse(TextFiles.read(file), TextFiles.nameOf(file));
            } catch (UnreadableException e) {
                DocumentBuilder undecodable = new DocumentBuilder(TextFiles.nameOf(file), "text");
                undecodable.fail(e);
                document = undecodable.build();
            }
            remember(file, document);
        }
        return document;
    }

    private Document parse(String text, String name) {
        Document document = Parsers.parse(text, name);
        if (document.fault().isPresent() && Parsers.needsOthers(text)) {
            textsWithFaults.put(document, text);
        }
        return document;
    }

    private void remember(Path file, Document document) {
        parsed.put(file, document);
        files.put(document, file);
    }

    private Note whyMissing(Triple statement) {
        String faults = parsed.values().stream()
                .filter(document -> !document.hasIri())
                .flatMap(document -> document.fault().stream())
                .limit(MOST_FAULTS_SHOWN)
                .collect(Collectors.joining("; "));
        return new Note(
                statement.location(),
                "the import <" + statement.object().text() + "> was not found; put its file in the same folder"
                        + (faults.isEmpty() ? "" : " (could not read " + faults + ")"));
    }
}
