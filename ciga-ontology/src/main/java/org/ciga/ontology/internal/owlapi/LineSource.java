package org.ciga.ontology.internal.owlapi;

import java.io.Reader;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.semanticweb.owlapi.io.OWLOntologyDocumentSourceBase;
import org.semanticweb.owlapi.model.IRI;

/** Feeds a parser one line at a time. The OWL API keeps no places, but this shows where it is when an axiom ends. */
final class LineSource extends OWLOntologyDocumentSourceBase {
    /** A line that lies between statements: a blank one, a comment, or a prefix in XML. */
    private static final Pattern FILLER = Pattern.compile("[ \\t]*+[#\\n]|[^<\\n]*+</Prefix>");

    private final String text;
    private int position;
    private long line;
    private long firstLineSinceStatement;

    LineSource(String text, DocumentBuilder document) {
        super(IRI.create(document.base()), null, null);
        this.text = text;
    }

    long line() {
        return line;
    }

    /** Returns the line on which the statement began that has just ended. */
    long startOfStatement() {
        long start = firstLineSinceStatement > 0 ? firstLineSinceStatement : line;
        firstLineSinceStatement = 0;
        return start;
    }

    @Override
    public Optional<Reader> getReader() {
        return Optional.of(new Reader() {
            @Override
            public int read(char[] buffer, int offset, int length) {
                return position == text.length() ? -1 : feed(buffer, offset, length);
            }

            @Override
            public void close() {}
        });
    }

    private int feed(char[] buffer, int offset, int length) {
        if (position == 0 || text.charAt(position - 1) == '\n') {
            line++;
            if (firstLineSinceStatement == 0
                    && !FILLER.matcher(text).region(position, text.length()).lookingAt()) {
                firstLineSinceStatement = line;
            }
        }
        int count = 0;
        do {
            buffer[offset + count++] = text.charAt(position++);
        } while (count < length && position < text.length() && text.charAt(position - 1) != '\n');
        return count;
    }
}
