package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.files.Sources;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Note;
import org.ciga.ontology.internal.rdf.Triple;

/**
 * The warnings and errors of one load, each told once, in order of file and line. A designer cannot mend a foreign
 * file, so what is remarked on there is summed up: by sort if it touches the contract, and in one line if not.
 */
public final class Report {
    private static final int MAX_ERRORS = 100;

    private record Remark(String term, String sort, Note note) {}

    private final Set<String> foreignFiles;
    private final List<Note> missingImports;
    private final Set<Note> warnings = new TreeSet<>();
    private final Set<Remark> onForeignFiles = new HashSet<>();
    private final Set<Note> errors = new TreeSet<>();
    private final Set<String> contract = new HashSet<>();

    Report(Sources sources) {
        foreignFiles = sources.foreignFiles();
        missingImports = sources.missing();
        warnings.addAll(sources.warnings());
        warnings.addAll(missingImports);
    }

    public boolean isForeign(Location location) {
        return foreignFiles.contains(location.file());
    }

    /** Takes the IRIs of the classes and properties that a game or a mind can come across. */
    void contractHolds(Stream<String> iris) {
        iris.forEach(contract::add);
    }

    public void warn(Location location, String text) {
        warnings.add(new Note(location, text));
    }

    /** Warns about a term, given by its IRI. In a foreign file, remarks of one sort are told as one. */
    public void remark(String term, String sort, Location location, String text) {
        if (isForeign(location)) {
            onForeignFiles.add(new Remark(term, sort, new Note(location, text)));
        } else {
            warn(location, text);
        }
    }

    /** Warns of an axiom, or a part of one, that has no effect. */
    void ignored(Graph graph, Triple axiom, String why) {
        remark(axiom.subject().text(), why, axiom.location(), "ignored '" + graph.describe(axiom) + "': " + why);
    }

    /** Throws {@link UnreadableException} once there are too many to be of use. */
    public void error(Location location, String text) {
        errors.add(new Note(location, text));
        if (errors.size() == MAX_ERRORS) {
            List<String> all = new ArrayList<>(errors());
            all.add(location.file() + ": stopped after " + MAX_ERRORS + " errors");
            throw new UnreadableException(all);
        }
    }

    public List<String> warnings() {
        Map<List<String>, SortedSet<Note>> groups = new HashMap<>();
        for (Remark remark : onForeignFiles) {
            String sort = contract.contains(remark.term()) ? remark.sort() : "";
            groups.computeIfAbsent(List.of(remark.note().location().file(), sort), any -> new TreeSet<>())
                    .add(remark.note());
        }
        Set<Note> all = new TreeSet<>(warnings);
        groups.forEach((fileAndSort, notes) ->
                all.add(summary(notes, fileAndSort.get(1).isEmpty())));
        return all.stream().map(Note::toString).toList();
    }

    /** If there are any, the missing imports come with them, as a likely cause. */
    public List<String> errors() {
        return errors.isEmpty()
                ? List.of()
                : Stream.concat(errors.stream(), missingImports.stream())
                        .map(Note::toString)
                        .toList();
    }

    private static Note summary(SortedSet<Note> notes, boolean outsideContract) {
        Note first = notes.first();
        String others = outsideContract
                ? " more in this file, none of which touches the contract)"
                : " more like it in this file)";
        return notes.size() == 1
                ? first
                : new Note(first.location(), first.text() + " (and " + (notes.size() - 1) + others);
    }
}
