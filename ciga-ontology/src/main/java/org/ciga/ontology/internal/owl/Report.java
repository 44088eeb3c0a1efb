package org.ciga.ontology.internal.owl;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.ciga.ontology.internal.files.Sources;
import org.ciga.ontology.internal.rdf.Location;
import org.ciga.ontology.internal.rdf.Note;
import org.ciga.ontology.internal.rdf.Triple;

/** The warnings and errors of one load, each told once, in order of file and line. */
final class Report {

    private final Set<Note> warnings = new TreeSet<>();
    private final Set<Note> errors = new TreeSet<>();

    Report(Sources sources) {
        warnings.addAll(sources.warnings());
        warnings.addAll(sources.missing());
    }

    void warn(Location location, String text) {
        warnings.add(new Note(location, text));
    }

    /** Warns of an axiom, or a part of one, that has no effect. */
    void ignored(Graph graph, Triple axiom, String why) {
        warn(axiom.location(), "ignored '" + graph.describe(axiom) + "': " + why);
    }

    void error(Location location, String text) {
        errors.add(new Note(location, text));
    }

    List<String> warnings() {
        return texts(warnings);
    }

    List<String> errors() {
        return texts(errors);
    }

    private static List<String> texts(Set<Note> notes) {
        return notes.stream().map(Note::toString).toList();
    }
}
