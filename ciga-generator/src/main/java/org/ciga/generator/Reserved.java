package org.ciga.generator;

import java.util.Set;
import java.util.regex.Pattern;
import org.ciga.ontology.Concept;

/** The names that no term of an ontology may take. They are listed, so that every JDK generates the same code. */
final class Reserved {
    private static final Set<String> KEYWORDS = words("""
            _ abstract assert boolean break byte case catch char class const continue default do double else enum
            extends false final finally float for goto if implements import instanceof int interface long native new
            null package private protected public return short static strictfp super switch synchronized this throw
            throws transient true try void volatile while""");

    /** Object's methods, those of every typed view, and the roots of qualified names. */
    private static final Set<String> METHODS = words("""
            clone equals finalize getClass hashCode notify notifyAll toString wait yield untyped is term java org""");

    private static final Set<String> OF_OBJECTS = words("id distance as affords radius sensors");
    private static final Set<String> OF_EVENTS = words("source when");
    private static final Set<String> OF_ACTIONS = words("actor after deadline instruction intent of whenBusy");

    /** What a program that imports a generated package whole could no longer name, and generated code's own names. */
    private static final Set<String> TYPES = words(Identifiers.letters("""
            Boolean Byte Character Class Comparable Deprecated Double Enum Error Exception Float Integer Iterable Long
            Math Module Number Object Override Package Process Record Runnable Runtime Short String SuppressWarnings
            System Thread Throwable Void
            Action Body Layer Mind Schema Term View
            AnyAction AnyEmbodiment AnyEvent AnyObject Instance Ontology T"""));

    private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

    private Reserved() {}

    static boolean isKeyword(String word) {
        return KEYWORDS.contains(word);
    }

    static boolean isType(String identifier) {
        String letters = Identifiers.letters(identifier);
        return TYPES.contains(letters) || WINDOWS_DEVICE.matcher(letters).matches();
    }

    static boolean isMethod(String identifier, Concept.Kind kind) {
        Set<String> ofKind =
                kind == Concept.Kind.OBJECT ? OF_OBJECTS : kind == Concept.Kind.EVENT ? OF_EVENTS : OF_ACTIONS;
        return isKeyword(identifier) || METHODS.contains(identifier) || ofKind.contains(identifier);
    }

    private static Set<String> words(String text) {
        return Set.of(text.split("\\s+"));
    }
}
