package org.ciga.ontology.internal.owlapi;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxTokenizer;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxTokenizer.Token;

/** Rewrites, within their lines, two things that editors save and that the OWL API's own parser refuses. */
final class ManchesterText {
    private static final Pattern SPACED_ADDRESS = Pattern.compile("<(\\w++://[^<>\"\\n]*+)>");
    private static final Set<String> FRAMES = Set.of(
            "Class:", "ObjectProperty:", "DataProperty:", "AnnotationProperty:", "Individual:", "Datatype:", "Rule:");
    private static final Set<String> EARLY_SECTIONS = Set.of("Annotations:", "DisjointUnionOf:");

    private ManchesterText() {}

    static String mended(String text, DocumentBuilder document) {
        return withFramesReopened(withSpacesEscaped(text, document));
    }

    /** The tokenizer takes the {@code <} of an IRI that has a space for a token of its own. */
    private static String withSpacesEscaped(String text, DocumentBuilder document) {
        StringBuilder out = new StringBuilder();
        Matcher address = SPACED_ADDRESS.matcher(text);
        int copied = 0;
        for (Token token : new ManchesterOWLSyntaxTokenizer(text).tokenize()) {
            if (token.getToken().equals("<")
                    && token.getPos() >= copied
                    && address.region(token.getPos(), text.length()).lookingAt()) {
                out.append(text, copied, address.start(1))
                        .append(document.iri(address.group(1), token.getRow()).text());
                copied = address.end(1);
            }
        }
        return out.append(text, copied, text.length()).toString();
    }

    /** The sections of a class may come in any order, but the parser takes two of them only at the start of a frame. */
    private static String withFramesReopened(String text) {
        List<Token> tokens = new ManchesterOWLSyntaxTokenizer(text).tokenize();
        StringBuilder out = new StringBuilder();
        String openClass = "";
        int copied = 0;
        for (int i = 1; i < tokens.size(); i++) {
            String before = tokens.get(i - 1).getToken();
            Token token = tokens.get(i);
            if (FRAMES.contains(before)) {
                openClass = before.equals("Class:") && !token.getToken().matches("\\(|.*:") ? token.getToken() : "";
            } else if (!openClass.isEmpty()
                    && EARLY_SECTIONS.contains(token.getToken())
                    // After a keyword or a comma, annotations belong to the axiom that follows them.
                    && !before.endsWith(":")
                    && !before.equals(",")
                    && !(i > 1 && tokens.get(i - 2).getToken().equals("Class:"))) {
                out.append(text, copied, token.getPos())
                        .append(" Class: ")
                        .append(openClass)
                        .append(' ');
                copied = token.getPos();
            }
        }
        return out.append(text, copied, text.length()).toString();
    }
}
