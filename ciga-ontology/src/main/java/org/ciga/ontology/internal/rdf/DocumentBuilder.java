package org.ciga.ontology.internal.rdf;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.Spelling;
import org.jspecify.annotations.Nullable;

/** Gathers what a parser finds, so that every syntax has the same limits, the same mending and the same messages. */
public final class DocumentBuilder {
    /** The most bytes in a file, and the most characters once its entities or prefixes are expanded. */
    public static final int MAX_SIZE = 64 << 20;

    public static final int MAX_NESTING = 100;

    private static final int MAX_STATEMENTS = 1_000_000;
    private static final int LONGEST_FAULT = 300;

    private final String name;
    private final String syntax;
    private final String scope = UUID.randomUUID().toString();
    private final List<Triple> triples = new ArrayList<>();
    private final Map<String, String> prefixes = new TreeMap<>();
    private final List<Note> remarks = new ArrayList<>();
    private final Map<String, Node> iris = new HashMap<>();
    private long characters;
    private @Nullable String fault;

    /** Takes the file's name, and its syntax's, for messages. */
    public DocumentBuilder(String name, String syntax) {
        this.name = name;
        this.syntax = syntax;
    }

    /** Returns what relative IRIs resolve against. It leaves out the folder, so that a moved file means the same. */
    public String base() {
        return "file:///" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    public Node iri(String text, long line) {
        Node node = iris.get(text);
        if (node == null) {
            characters += text.length();
            if (characters > MAX_SIZE) {
                throw expandsTooFar(line);
            }
            node = Node.iri(Addresses.escaped(text));
            iris.put(text, node);
            if (!node.text().equals(text)) {
                warnOfAddress(text, line);
            }
        }
        return node;
    }

    /** Returns a harmless IRI for a parser that would give up on this one. {@link #iri} turns it back. */
    public String standIn(String address, long line) {
        String standIn = "urn:standin:" + scope + ":" + iris.size();
        iris.put(standIn, Node.iri(address));
        warnOfAddress(address, line);
        return standIn;
    }

    public Node blank(String label) {
        return new Node(Node.Sort.BLANK, label + scope, "", "", "");
    }

    public Node literal(String text, String datatypeIri, String language, long line) {
        String datatype = language.isEmpty() ? iri(datatypeIri, line).key() : "rdf:langString";
        return new Node(Node.Sort.LITERAL, text, "", datatype, language.toLowerCase(Locale.ROOT));
    }

    /** Adds a statement, whose predicate is a {@linkplain Iris#key key}. */
    public void add(Node subject, String predicate, Node object, long line) {
        if (triples.size() == MAX_STATEMENTS) {
            throw refusal(
                    line, "a file has at most " + MAX_STATEMENTS + " statements; import only the part that you need");
        }
        triples.add(new Triple(subject, predicate, object, new Location(name, line)));
    }

    public void prefix(String prefix, String namespace) {
        prefixes.putIfAbsent(prefix, namespace);
    }

    public void warn(long line, String text) {
        remarks.add(new Note(new Location(name, line), text));
    }

    /** Returns the exception for a fault in syntax. The line or the column is 0 where it is not known. */
    public UnreadableException invalid(long line, long column, @Nullable String why) {
        String words = String.valueOf(why).strip().replaceAll("\\s+", " ").replaceFirst("\\.$", "");
        return new UnreadableException(new Location(name, line) + (column > 0 ? ", column " + column : "")
                + ": not valid " + syntax + ": " + Spelling.visible(Spelling.shorten(words, LONGEST_FAULT))
                + "; correct it there, or save the file again from your editor");
    }

    public UnreadableException refusal(long line, String why) {
        return new UnreadableException(new Location(name, line) + ": " + why);
    }

    public UnreadableException nestsTooDeeply(long line) {
        return refusal(
                line, "it nests too deeply; a file has at most " + MAX_NESTING + " levels, so name the inner parts");
    }

    public UnreadableException expandsTooFar(long line) {
        return refusal(line, "its entities or prefixes expand too far; write out in full the text that they stand for");
    }

    /** Marks the document as broken. The first fault counts. */
    public void fail(UnreadableException why) {
        if (fault == null) {
            fault = why.getMessage();
        }
    }

    public Document build() {
        if (triples.isEmpty()) {
            fail(refusal(0, "it holds no statements"));
        }
        return new Document(name, triples, prefixes, remarks, Optional.ofNullable(fault));
    }

    private void warnOfAddress(String address, long line) {
        warn(line, Spelling.quote(address) + " is not a valid IRI; correct it, or write it as text");
    }
}
