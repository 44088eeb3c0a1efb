package org.ciga.ontology.internal.owl;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The warnings and errors of one load, each told once, in order of file and line. */
final class Report {
    record Note(Location location, String text) {}

    private static final Comparator<Note> IN_FILE_ORDER = Comparator.comparing(
                    (Note note) -> note.location().file())
            .thenComparingLong(note -> note.location().line())
            .thenComparing(Note::text);

    private final Set<Note> warnings = new TreeSet<>(IN_FILE_ORDER);
    private final Set<Note> errors = new TreeSet<>(IN_FILE_ORDER);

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
        return notes.stream().map(note -> note.location() + ": " + note.text()).toList();
    }
}
