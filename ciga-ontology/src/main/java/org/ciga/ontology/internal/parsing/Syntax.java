package org.ciga.ontology.internal.parsing;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways to save an ontology, each told by how its text begins. The first that matches wins. */
enum Syntax {
    OWL_XML("OWL/XML", "<(\\w+:)?Ontology(?![^>]*:about\\s*=)[\\s>]"),
    RDF_XML("RDF/XML", "<[\\w.:-]+\\s+[\\w.:-]+\\s*=|<!DOCTYPE\\s"),
    JSON_LD("JSON-LD", "(\\[\\s*+)*+\\{"),
    FUNCTIONAL("OWL functional syntax", "(Prefix|Ontology)\\s*\\("),
    MANCHESTER("Manchester syntax", "(Prefix|Ontology|Class):\\s"),
    TURTLE("Turtle", "@prefix|@base");

    private static final Pattern PREAMBLE =
            Pattern.compile("\\s+|#[^\\n]*|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE\\s[^\\[>]*(\\[.*?]\\s*)?>", Pattern.DOTALL);

    private final String title;
    private final String beginning;

    Syntax(String title, String beginning) {
        this.title = title;
        this.beginning = beginning;
    }

    String title() {
        return title;
    }

    static Syntax of(String text) {
        Matcher preamble = PREAMBLE.matcher(text);
        int start = 0;
        while (preamble.region(start, text.length()).lookingAt()) {
            start = preamble.end();
        }
        for (Syntax syntax : values()) {
            if (Pattern.compile(syntax.beginning)
                    .matcher(text)
                    .region(start, text.length())
                    .lookingAt()) {
                return syntax;
            }
        }
        return text.startsWith("<?xml") ? RDF_XML : TURTLE;
    }
}
