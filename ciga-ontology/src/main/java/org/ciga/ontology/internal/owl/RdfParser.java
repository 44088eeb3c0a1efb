package org.ciga.ontology.internal.owl;

import java.io.StringReader;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.jena.atlas.AtlasException;
import org.apache.jena.datatypes.RDFDatatype;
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
import org.ciga.ontology.internal.declared.UnreadableException;

/** Parses one document into triples that know their lines. It is the only class that touches Jena. */
final class RdfParser {
    private static final Pattern XML_LINK = Pattern.compile("rdf:resource=\"https?://[^/\"]*+/([^\"]*+)\"");

    private final String name;
    private final List<Triple> triples = new ArrayList<>();
    private final Map<String, String> prefixes = new LinkedHashMap<>();
    private final List<Report.Note> remarks = new ArrayList<>();
    private long currentLine;

    private RdfParser(String name) {
        this.name = name;
    }

    static Document parse(Path file) {
        return parse(TextFiles.read(file), TextFiles.nameOf(file));
    }

    static Document parse(String saved, String name) {
        String text = saved.replaceFirst("^\uFEFF*(\\s*(?=<\\?xml))?", "").replaceAll("\r\n?", "\n");
        Syntax syntax = Syntax.of(text);
        if (syntax != Syntax.TURTLE && syntax != Syntax.RDF_XML) {
            throw new UnreadableException(name + ": this is " + syntax.title() + "; save it as Turtle or RDF/XML");
        }
        JenaSystem.init();
        return new RdfParser(name).run(text, syntax);
    }

    /** Returns what relative IRIs resolve against. It leaves out the folder, so that a moved file means the same. */
    static String baseOf(String name) {
        return "file:///" + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
    }

    private Document run(String text, Syntax syntax) {
        Lang lang = syntax == Syntax.TURTLE ? Lang.TURTLE : Lang.RDFXML;
        String source = syntax == Syntax.TURTLE ? text : withLinksEscaped(text);
        try {
            RDFParserRegistry.getFactory(lang)
                    .create(lang, new LineTracker(new Faults(syntax)))
                    .read(
                            new StringReader(source),
                            baseOf(name),
                            null,
                            new Sink(),
                            RIOT.getContext().copy());
        } catch (JenaException | AtlasException e) {
            throw invalid(syntax, currentLine, 0, String.valueOf(e.getMessage()));
        } catch (StackOverflowError e) {
            throw invalid(syntax, currentLine, 0, "it nests too deeply");
        }
        if (triples.isEmpty()) {
            throw new UnreadableException(name + ": it holds no statements");
        }
        return new Document(name, triples, prefixes, remarks);
    }

    /** Editors save pasted web addresses with their brackets bare, and Jena's XML parser would give up on the file. */
    private static String withLinksEscaped(String xml) {
        return XML_LINK.matcher(xml)
                .replaceAll(link -> Matcher.quoteReplacement(xml.substring(link.start(), link.start(1))
                        + link.group(1)
                                .replace("[", "%5B")
                                .replace("]", "%5D")
                                .replace("|", "%7C")
                                .replace(" ", "%20")
                        + '"'));
    }

    private UnreadableException invalid(Syntax syntax, long line, long column, String fault) {
        return new UnreadableException(new Location(name, line) + (column > 0 ? ", column " + column : "")
                + ": not valid " + syntax.title() + ": " + fault);
    }

    private final class Faults implements ErrorHandler {
        private final Syntax syntax;

        Faults(Syntax syntax) {
            this.syntax = syntax;
        }

        @Override
        public void warning(String message, long line, long column) {
            remarks.add(new Report.Note(new Location(name, line), message));
        }

        @Override
        public void error(String message, long line, long column) {
            throw invalid(syntax, line, column, message);
        }

        @Override
        public void fatal(String message, long line, long column) {
            error(message, line, column);
        }
    }

    private final class Sink extends StreamRDFBase {
        @Override
        public void triple(org.apache.jena.graph.Triple triple) {
            triples.add(new Triple(
                    convert(triple.getSubject()),
                    convert(triple.getPredicate()).key(),
                    convert(triple.getObject()),
                    new Location(name, currentLine)));
        }

        @Override
        public void prefix(String prefix, String namespace) {
            prefixes.putIfAbsent(prefix, namespace);
        }

        private Node convert(org.apache.jena.graph.Node node) {
            if (node.isLiteral()) {
                String datatype = Iris.key(node.getLiteralDatatypeURI());
                return new Node(Node.Sort.LITERAL, node.getLiteralLexicalForm(), datatype, node.getLiteralLanguage());
            }
            return node.isURI() ? Node.iri(node.getURI()) : new Node(Node.Sort.BLANK, node.toString(), "", "");
        }
    }

    /** Jena gives positions only to the factory of terms, so this one notes the latest for the sink. */
    private final class LineTracker extends ParserProfileStd {
        LineTracker(ErrorHandler faults) {
            super(
                    RiotLib.factoryRDF(),
                    faults,
                    IRIxResolver.create().base(baseOf(name)).build(),
                    PrefixMapFactory.create(),
                    RIOT.getContext().copy(),
                    false,
                    false);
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
