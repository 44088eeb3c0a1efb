package org.ciga.ontology.internal.syntax;

/** The left side of a comparison. {@code attribute} is empty for the distance and for a list's item. */
public record Subject(String attribute, Part part, int column) {
    /** What is read. */
    public enum Part {
        VALUE,
        X,
        Y,
        Z,
        COUNT,
        DISTANCE,
        ITEM
    }

    public static final Subject ITEM = new Subject("", Part.ITEM, 0);
}
