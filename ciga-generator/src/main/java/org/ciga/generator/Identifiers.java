package org.ciga.generator;

import static java.util.stream.Collectors.joining;

import com.anyascii.AnyAscii;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Spells any name as a Java identifier. The result is ASCII, since a class's name is also a file's, and not every
 * machine can store a file name in another script.
 */
final class Identifiers {
    /** Leaves room in a file name for what is added to it. */
    private static final int MOST_CHARS = 120;

    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");
    private static final Pattern LEADING_CAPITALS = Pattern.compile("^[A-Z]+(?![a-z])|^[A-Z]");
    private static final Pattern HUMP = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])");

    private Identifiers() {}

    /** As in {@code FireDoor}. */
    static String type(String name) {
        String joined = WORD.matcher(AnyAscii.transliterate(Normalizer.normalize(name, Normalizer.Form.NFC)))
                .results()
                .map(word -> capitalized(word.group()))
                .collect(joining());
        if (joined.isEmpty()) {
            return "Unnamed";
        }
        return (Character.isDigit(joined.charAt(0)) ? "N" : "")
                + joined.substring(0, Math.min(joined.length(), MOST_CHARS));
    }

    /** As in {@code fireDoor}. */
    static String method(String name) {
        return LEADING_CAPITALS
                .matcher(type(name))
                .replaceFirst(start -> start.group().toLowerCase(Locale.ROOT));
    }

    /** An identifier as in {@code FIRE_DOOR}. */
    static String constant(String identifier) {
        return HUMP.matcher(identifier).replaceAll("_").toUpperCase(Locale.ROOT);
    }

    static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    /** What is left of an identifier if case and underscores do not count, as in a file's name or a constant's. */
    static String letters(String identifier) {
        return identifier.replace("_", "").toLowerCase(Locale.ROOT);
    }
}
