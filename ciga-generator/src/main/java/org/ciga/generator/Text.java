package org.ciga.generator;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;

/** The only ways by which an ontology's text enters generated code, other than as an identifier. */
final class Text {
    /** A constant holds 65,535 bytes, and a char takes up to three. */
    private static final int CHARS_IN_A_CONSTANT = 20_000;

    private static final Pattern ESCAPED = Pattern.compile("[\\x00-\\x1f\"\\\\]");
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Z}]+");
    private static final Pattern MARKUP = Pattern.compile("[*\\\\@<>&{}]");
    private static final Pattern LINE_BREAK = Pattern.compile("(.{1,110})(?: |$)");

    private Text() {}

    /** An expression whose value is the text. */
    static CodeBlock literal(String text) {
        if (text.length() <= CHARS_IN_A_CONSTANT) {
            // Not $S, which turns a Unicode line separator into a line break, and so ends the literal.
            String escaped = ESCAPED.matcher(text)
                    .replaceAll(found ->
                            Matcher.quoteReplacement(escape(found.group().charAt(0))));
            return CodeBlock.of("\"$L\"", ascii(escaped));
        }
        List<CodeBlock> parts = new ArrayList<>();
        for (int from = 0; from < text.length(); from += CHARS_IN_A_CONSTANT) {
            parts.add(literal(text.substring(from, Math.min(text.length(), from + CHARS_IN_A_CONSTANT))));
        }
        return CodeBlock.of("$T.join(\"\",\n$L)", String.class, CodeBlock.join(parts, ",\n"));
    }

    private static String escape(char special) {
        return special < ' ' ? String.format(Locale.ROOT, "\\%03o", (int) special) : "\\" + special;
    }

    /** A Javadoc comment that shows the text, and in which nothing is a tag, an escape or the comment's end. */
    static CodeBlock javadoc(String text) {
        String printable = UNPRINTABLE.matcher(text).replaceAll(" ").strip();
        String inert = MARKUP.matcher(printable)
                .replaceAll(markup -> "&#" + (int) markup.group().charAt(0) + ";");
        return CodeBlock.of("$L", LINE_BREAK.matcher(inert).replaceAll("$1\n"));
    }

    static String about(Concept concept) {
        return "The class '" + concept.name() + "'. " + concept.description()
                + concept.definition()
                        .map(definition -> " It is defined as: " + definition.text())
                        .orElse("");
    }

    static String about(Attribute attribute) {
        return "'" + attribute.name() + "'" + (attribute.unit().isEmpty() ? "" : ", in " + attribute.unit()) + ". "
                + attribute.description();
    }

    /** The same Java in ASCII, which means the same to a compiler whatever encoding it assumes. */
    static String ascii(String source) {
        StringBuilder ascii = new StringBuilder(source.length());
        for (int i = 0; i < source.length(); i++) {
            char next = source.charAt(i);
            if (next == '\n' || (next >= ' ' && next <= '~')) {
                ascii.append(next);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(next));
            }
        }
        return ascii.toString();
    }
}
