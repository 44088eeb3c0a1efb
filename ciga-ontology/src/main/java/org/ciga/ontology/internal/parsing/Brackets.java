package org.ciga.ontology.internal.parsing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.rdf.DocumentBuilder;

/** Refuses deep nesting in the syntaxes that are not XML, before a recursive parser meets it. */
final class Brackets {
    /** A bracket, or something in which brackets do not count: an escape, text in quotes, an IRI or a comment. */
    private static final Pattern TOKEN = Pattern.compile(
            String.join(
                    "|",
                    "[\\[\\](){}]",
                    "\\\\.",
                    "\"{3}(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+(?:\"{3})?",
                    "'{3}(?:[^'\\\\]++|\\\\.|'(?!''))*+(?:'{3})?",
                    "\"(?:[^\"\\\\]++|\\\\.)*+\"?",
                    "'(?:[^'\\\\\\n]++|\\\\.)*+'?",
                    "<[^<>\"\\n]*+>",
                    "#[^\\n]*+"),
            Pattern.DOTALL);

    private Brackets() {}

    static String checked(String text, DocumentBuilder document) {
        int depth = 0;
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            char first = text.charAt(token.start());
            if (")]}".indexOf(first) >= 0) {
                depth = Math.max(0, depth - 1);
            } else if ("([{".indexOf(first) >= 0 && ++depth > DocumentBuilder.MAX_NESTING) {
                throw document.nestsTooDeeply(
                        text.substring(0, token.end()).lines().count());
            }
        }
        return text;
    }
}
