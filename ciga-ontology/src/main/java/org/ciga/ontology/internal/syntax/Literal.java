package org.ciga.ontology.internal.syntax;

/** The right side of a comparison. */
public record Literal(Form form, String text, int column) {
    /** How it was written. */
    public enum Form {
        NUMBER,
        BOOLEAN,
        QUOTED,
        WORD,
        NONE
    }

    /** Returns the literal for a number, a boolean or text. */
    public static Literal of(Object value) {
        if (value instanceof String text) {
            return new Literal(Tokens.isPlainWord(text) ? Form.WORD : Form.QUOTED, text, 0);
        }
        return new Literal(value instanceof Boolean ? Form.BOOLEAN : Form.NUMBER, value.toString(), 0);
    }
}
