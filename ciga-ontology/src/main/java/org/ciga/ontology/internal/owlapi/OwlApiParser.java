package org.ciga.ontology.internal.owlapi;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.Document;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.owlxml.parser.OWLXMLParser;
import org.semanticweb.owlapi.vocab.OWLXMLVocabulary;

/** The way in to this package. Its methods throw {@link UnreadableException} at the first fault. */
public final class OwlApiParser {
    private OwlApiParser() {}

    /** Tells whether the OWL/XML parser will take an IRI. */
    public static boolean accepts(String iri) {
        try {
            new URI(iri);
            return true;
        } catch (URISyntaxException e) {
            return false;
        }
    }

    /** Takes XML with no DTD, and the first line of each sort of element in it. */
    public static void owlXml(String plainXml, Map<String, Integer> elements, DocumentBuilder document) {
        List<String> known = Stream.of(OWLXMLVocabulary.values())
                .map(OWLXMLVocabulary::getShortForm)
                .toList();
        // The parser would skip an unknown element and then misread those around it.
        elements.forEach((name, line) -> {
            if (!known.contains(name)) {
                document.fail(document.invalid(
                        line,
                        0,
                        "there is no element " + Spelling.quote(name)
                                + Spelling.hint(name, known).replace("?", "")));
            }
        });
        parse(new OWLXMLParser(), new LineSource(plainXml, document), document);
    }

    public static void functional(String text, DocumentBuilder document) {
        parse(new OWLFunctionalSyntaxOWLParser(), new LineSource(text, document), document);
    }

    /** Takes the other documents too, whose declarations tell a class from a property. */
    public static void manchester(String text, List<Document> others, DocumentBuilder document) {
        ManchesterParser parser = new ManchesterParser(others, document);
        guarded(() -> parser.parse(text), parser::line, document);
    }

    private static void parse(OWLParser parser, LineSource source, DocumentBuilder document) {
        Recorder recorder = new Recorder(document, any -> source.startOfStatement());
        guarded(
                () -> recorder.addPrefixes(
                        parser.parse(source, recorder.ontology(), new OWLOntologyLoaderConfiguration())),
                source::line,
                document);
    }

    private static void guarded(Runnable parsing, LongSupplier line, DocumentBuilder document) {
        try {
            parsing.run();
        } catch (UnreadableException e) {
            throw e;
        } catch (StackOverflowError e) {
            // Manchester syntax nests without brackets.
            throw document.nestsTooDeeply(line.getAsLong());
        } catch (RuntimeException e) {
            // These parsers meet bad input with unchecked exceptions of many sorts.
            throw document.invalid(line.getAsLong(), 0, inWords(e));
        }
    }

    private static String inWords(Throwable fault) {
        if (fault.getCause() != null) {
            return inWords(fault.getCause());
        }
        if (fault instanceof NullPointerException || fault instanceof IndexOutOfBoundsException) {
            return "a part of this statement is missing";
        }
        return String.valueOf(fault.getMessage()).replaceAll(" \\(Line -?\\d+\\)|\\s+at line \\d+,? column \\d+", "");
    }
}
