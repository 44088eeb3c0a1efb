package org.ciga.ontology.internal.rdf;

/** A line of a file, or the whole file for line 0. Only the file's name is kept, as warnings travel to minds. */
public record Location(String file, long line) {
    @Override
    public String toString() {
        return line > 0 ? file + ", line " + line : file;
    }
}
