package org.ciga.ontology.internal.parsing;

import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.datatypes.RDFDatatype;
import org.apache.jena.irix.IRIException;
import org.apache.jena.irix.IRIx;
import org.apache.jena.irix.IRIxResolver;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParserRegistry;
import org.apache.jena.riot.RIOT;
import org.apache.jena.riot.system.ErrorHandler;
import org.apache.jena.riot.system.ParserProfileStd;
import org.apache.jena.riot.system.PrefixMapFactory;
import org.apache.jena.riot.system.RiotLib;
import org.apache.jena.riot.system.StreamRDFBase;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sys.JenaSystem;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Node;

/** Parses Turtle and RDF/XML. It is the only class that touches Jena. */
final class JenaParser {
    private final DocumentBuilder document;
    private final Lang lang;
    private long currentLine;

    private JenaParser(DocumentBuilder document, Lang lang) {
        this.document = document;
        this.lang = lang;
    }

    static void turtle(String text, DocumentBuilder document) {
        JenaSystem.init();
        new JenaParser(document, Lang.TURTLE).run(text);
    }

    static void rdfXml(String plainXml, DocumentBuilder document) {
        JenaSystem.init();
        new JenaParser(document, Lang.RDFXML).run(plainXml);
    }

    /** Tells whether the RDF/XML parser will take an IRI. */
    static boolean accepts(String iri) {
        JenaSystem.init();
        try {
            IRIx.create(iri);
            return true;
        } catch (IRIException e) {
            return false;
        }
    }

    private void run(String text) {
        try {
            RDFParserRegistry.getFactory(lang)
                    .create(lang, new LineTracker())
                    .read(
                            new StringReader(text),
                            document.base(),
                            null,
                            new Sink(),
                            RIOT.getContext().copy());
        } catch (JenaException | AtlasException e) {
            throw document.invalid(currentLine, 0, e.getMessage());
        } catch (StackOverflowError e) {
            // Quoted triples nest without brackets.
            throw document.nestsTooDeeply(currentLine);
        }
    }

    private final class Faults implements ErrorHandler {
        @Override
        public void warning(String message, long line, long column) {
            if (!isAboutACharacterInAnIri(message)) {
                document.warn(line, message);
            }
        }

        @Override
        public void error(String message, long line, long column) {
            if (message.startsWith("Bad IRI") || isAboutACharacterInAnIri(message)) {
                warning(message, line, column);
            } else {
                fatal(message, line, column);
            }
        }

        @Override
        public void fatal(String message, long line, long column) {
            // The columns of rewritten XML are not those of the file.
            throw document.invalid(line, lang.equals(Lang.TURTLE) ? column : 0, message);
        }

        /** The document mends those, and warns in the same words for every syntax. */
        private static boolean isAboutACharacterInAnIri(String message) {
            return message.startsWith("Illegal character in IRI") || message.startsWith("Bad character in IRI (space)");
        }
    }

    private final class Sink extends StreamRDFBase {
        @Override
        public void triple(org.apache.jena.graph.Triple triple) {
            document.add(
                    convert(triple.getSubject()),
                    convert(triple.getPredicate()).key(),
                    convert(triple.getObject()),
                    currentLine);
        }

        @Override
        public void prefix(String prefix, String namespace) {
            document.prefix(prefix, namespace);
        }

        private Node convert(org.apache.jena.graph.Node node) {
            if (node.isLiteral()) {
                return document.literal(
                        node.getLiteralLexicalForm(),
                        node.getLiteralDatatypeURI(),
                        node.getLiteralLanguage(),
                        currentLine);
            }
            return node.isURI() ? document.iri(node.getURI(), currentLine) : document.blank(node.toString());
        }
    }

    /** Jena gives positions only to the factory of terms, so this one notes the latest for the sink. */
    private final class LineTracker extends ParserProfileStd {
        private final Map<String, String> resolved = new HashMap<>();

        LineTracker() {
            super(
                    RiotLib.factoryRDF(),
                    new Faults(),
                    IRIxResolver.create().base(document.base()).build(),
                    PrefixMapFactory.create(),
                    RIOT.getContext().copy(),
                    false,
                    false);
        }

        @Override
        public void setBaseIRI(String base) {
            resolved.clear();
            super.setBaseIRI(base);
        }

        @Override
        public String resolveIRI(String iri, long line, long column) {
            return resolved.computeIfAbsent(
                    iri, any -> super.resolveIRI(document.iri(iri, line).text(), line, column));
        }

        @Override
        public org.apache.jena.graph.Node createURI(String iri, long line, long column) {
            currentLine = line;
            return super.createURI(iri, line, column);
        }

        @Override
        public org.apache.jena.graph.Node createURI(IRIx iri, long line, long column) {
            currentLine = line;
            return super.createURI(iri, line, column);
        }

        @Override
        public org.apache.jena.graph.Node createStringLiteral(String text, long line, long column) {
            currentLine = line;
            return super.createStringLiteral(text, line, column);
        }

        @Override
        public org.apache.jena.graph.Node createTypedLiteral(String text, RDFDatatype type, long line, long column) {
            currentLine = line;
            return super.createTypedLiteral(text, type, line, column);
        }
    }
}
