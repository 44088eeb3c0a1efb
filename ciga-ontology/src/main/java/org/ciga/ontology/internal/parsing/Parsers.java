package org.ciga.ontology.internal.parsing;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.owlapi.OwlApiParser;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.DocumentBuilder;

/** The way in to this package. A fault is never thrown: it is part of the document that comes back. */
public final class Parsers {
    private static final Pattern XML_DECLARATION = Pattern.compile("^(\\s*+)<\\?xml\\s[^>]*+>");
    private static final Pattern WEB_PAGE = Pattern.compile("(?i)\\s*+<(!doctype\\s+)?html[\\s>]");

    private Parsers() {}

    public static Document parse(String text, String name) {
        return parse(text, name, List.of());
    }

    /** Tells whether other documents could help: Manchester syntax cannot be read without knowing what a name is. */
    public static boolean needsOthers(String saved) {
        return Syntax.of(tidied(saved)) == Syntax.MANCHESTER;
    }

    public static Document parse(String saved, String name, List<Document> others) {
        String text = tidied(saved);
        Syntax syntax = Syntax.of(text);
        DocumentBuilder document = new DocumentBuilder(name, syntax.title());
        try {
            if (WEB_PAGE.matcher(text).lookingAt()) {
                throw document.refusal(0, "this is a web page, not an ontology; download the raw file");
            }
            parse(text, syntax, others, document);
        } catch (UnreadableException e) {
            document.fail(e);
        }
        return document.build();
    }

    private static void parse(String text, Syntax syntax, List<Document> others, DocumentBuilder document) {
        switch (syntax) {
            case TURTLE -> JenaParser.turtle(Brackets.checked(text, document), document);
            case RDF_XML ->
                JenaParser.rdfXml(plainXml(text, JenaParser::accepts, document).text(), document);
            case JSON_LD -> JsonLdParser.parse(Brackets.checked(text, document), document);
            case OWL_XML -> {
                PlainXml xml = plainXml(text, OwlApiParser::accepts, document);
                OwlApiParser.owlXml(xml.text(), xml.elements(), document);
            }
            case FUNCTIONAL -> OwlApiParser.functional(Brackets.checked(text, document), document);
            case MANCHESTER -> OwlApiParser.manchester(Brackets.checked(text, document), others, document);
        }
    }

    private static String tidied(String saved) {
        return saved.replaceFirst("^\uFEFF+", "").replaceAll("\r\n?", "\n");
    }

    private static PlainXml plainXml(String text, Predicate<String> acceptsIri, DocumentBuilder document) {
        // The text is decoded already, and XML would refuse a blank line before its declaration.
        String body = XML_DECLARATION
                .matcher(text)
                .replaceFirst(found -> found.group().replaceAll("[^\n]", " "));
        return PlainXml.of(body, acceptsIri, document);
    }
}
