package org.ciga.ontology.internal.rdf;

import java.util.Comparator;
import org.ciga.ontology.internal.naming.Spelling;

/** A warning or an error. Notes sort by file and line. */
public record Note(Location location, String text) implements Comparable<Note> {
    private static final Comparator<Note> IN_FILE_ORDER = Comparator.comparing(
                    (Note note) -> note.location().file())
            .thenComparingLong(note -> note.location().line())
            .thenComparing(Note::text);

    @Override
    public int compareTo(Note other) {
        return IN_FILE_ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return Spelling.visible(location + ": " + text);
    }
}
