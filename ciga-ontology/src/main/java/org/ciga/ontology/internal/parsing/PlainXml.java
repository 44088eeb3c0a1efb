package org.ciga.ontology.internal.parsing;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Iris;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Rewrites XML with no DTD, no entity and no bad IRI, keeping each tag on its line. Jena and the OWL API build their own
 * XML parsers, whose limits we cannot set, and give up on a whole file for one bad IRI; so this is all that they see.
 */
final class PlainXml extends DefaultHandler2 {
    private static final int MAX_ENTITIES = 1000;
    private static final Set<String> IRI_ATTRIBUTES = Set.of("about", "resource", "IRI");
    private static final Set<String> IRI_ELEMENTS = Set.of("owl:IRI", "owl:Import");

    private final Predicate<String> acceptsIri;
    private final DocumentBuilder document;
    private final StringBuilder out = new StringBuilder();
    private final StringBuilder content = new StringBuilder();
    private final Map<String, String> namespaces = new LinkedHashMap<>();
    private final Map<String, String> mendedIris = new HashMap<>();
    private final Map<String, Integer> elements = new LinkedHashMap<>();
    private Locator locator = new LocatorImpl();
    private int line = 1;
    private int depth;
    private int entities;

    private PlainXml(Predicate<String> acceptsIri, DocumentBuilder document) {
        this.acceptsIri = acceptsIri;
        this.document = document;
    }

    /** After a fault in syntax, it fails the document and keeps what came before, which may say whose file this is. */
    static PlainXml of(String text, Predicate<String> acceptsIri, DocumentBuilder document) {
        PlainXml xml = new PlainXml(acceptsIri, document);
        try {
            SafeXml.parse(text, xml);
        } catch (SAXException e) {
            if (SafeXml.isPastLimit(e)) {
                throw document.expandsTooFar(xml.line);
            }
            document.fail(
                    e instanceof SAXParseException at && at.getLineNumber() >= xml.line
                            ? document.invalid(at.getLineNumber(), at.getColumnNumber(), e.getMessage())
                            : document.invalid(xml.line, 0, e.getMessage()));
        }
        return xml;
    }

    String text() {
        return out.toString();
    }

    /** Returns the local names of the elements, each with the line where it first stands. */
    Map<String, Integer> elements() {
        return elements;
    }

    @Override
    public void setDocumentLocator(Locator source) {
        locator = source;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        // This also bounds a chain of entities, which the JDK's parser follows by recursion.
        if (++entities > MAX_ENTITIES) {
            throw document.refusal(
                    locator.getLineNumber(), "a file declares at most " + MAX_ENTITIES + " XML entities");
        }
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        document.warn(
                locator.getLineNumber(),
                "the external entity " + Spelling.quote(name) + " is not read; write its text into the file");
    }

    @Override
    public void startPrefixMapping(String prefix, String namespace) {
        namespaces.put(prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix, namespace);
    }

    @Override
    public void startElement(String namespace, String localName, String name, Attributes attributes) {
        openTag("<", name);
        if (++depth > DocumentBuilder.MAX_NESTING) {
            throw document.nestsTooDeeply(line);
        }
        elements.putIfAbsent(localName, line);
        namespaces.forEach(this::writeAttribute);
        namespaces.clear();
        for (int i = 0; i < attributes.getLength(); i++) {
            String value = attributes.getValue(i);
            writeAttribute(
                    attributes.getQName(i),
                    IRI_ATTRIBUTES.contains(attributes.getLocalName(i)) ? mended(value) : value);
        }
        out.append('>');
    }

    @Override
    public void characters(char[] text, int start, int length) {
        content.append(text, start, length);
    }

    @Override
    public void endElement(String namespace, String localName, String name) {
        if (IRI_ELEMENTS.contains(Iris.key(namespace + localName))) {
            content.replace(0, content.length(), mended(content.toString().strip()));
        }
        openTag("</", name);
        out.append('>');
        depth--;
    }

    private String mended(String iri) {
        return mendedIris.computeIfAbsent(iri, any -> {
            String escaped = document.iri(iri, line).text();
            return acceptsIri.test(escaped) ? escaped : document.standIn(escaped, line);
        });
    }

    /** Line breaks go inside tags, where they change no text. */
    private void openTag(String opening, String name) {
        writeEscaped(content);
        content.setLength(0);
        out.append(opening).append(name);
        for (; line < locator.getLineNumber(); line++) {
            out.append('\n');
        }
        // Default attributes of a DTD can multiply a text as entities can.
        if (out.length() > 2L * DocumentBuilder.MAX_SIZE) {
            throw document.expandsTooFar(line);
        }
    }

    private void writeAttribute(String name, String value) {
        out.append(' ').append(name).append("=\"");
        writeEscaped(value);
        out.append('"');
    }

    private void writeEscaped(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < ' ' || "<>&\"".indexOf(next) >= 0) {
                out.append("&#").append((int) next).append(';');
            } else {
                out.append(next);
            }
        }
    }
}
