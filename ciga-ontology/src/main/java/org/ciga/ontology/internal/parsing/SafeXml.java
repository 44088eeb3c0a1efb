package org.ciga.ontology.internal.parsing;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DeclHandler;
import org.xml.sax.helpers.DefaultHandler;

/** Parses XML that may be hostile. It reads nothing but the text given, and has the same limits on every JDK. */
public final class SafeXml {
    private static final List<String> OUTSIDE_READING = List.of(
            "http://apache.org/xml/features/nonvalidating/load-external-dtd",
            "http://xml.org/sax/features/external-general-entities",
            "http://xml.org/sax/features/external-parameter-entities");

    /** Entities may add this many characters, and beyond that an amount in step with the text. */
    private static final int FREE_EXPANSION = 1 << 20;

    private static final int MOST_GROWTH = 10;

    private SafeXml() {}

    public static void parse(String text, DefaultHandler handler) throws SAXException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            for (String feature : OUTSIDE_READING) {
                factory.setFeature(feature, false);
            }
            SAXParser parser = factory.newSAXParser();
            long characters = Math.min(DocumentBuilder.MAX_SIZE, FREE_EXPANSION + (long) MOST_GROWTH * text.length());
            for (String limit : List.of("totalEntitySize", "maxGeneralEntitySize", "maxParameterEntitySize")) {
                parser.setProperty("jdk.xml." + limit + "Limit", String.valueOf(characters));
            }
            // A file that is no bomb has fewer references to entities than it has characters.
            for (String limit : List.of("entityExpansion", "entityReplacement")) {
                parser.setProperty("jdk.xml." + limit + "Limit", String.valueOf(text.length() + 1000));
            }
            parser.setProperty("jdk.xml.maxElementDepth", "0");
            if (handler instanceof DeclHandler) {
                parser.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            }
            parser.parse(new InputSource(new StringReader(text)), handler);
        } catch (ParserConfigurationException | IOException e) {
            throw new SAXException(e);
        }
    }

    /** Tells a limit that was passed from a fault in syntax, by the code that the JDK gives it in every language. */
    static boolean isPastLimit(SAXException fault) {
        return String.valueOf(fault.getMessage()).matches("(?s)JAXP0001000[1347].*");
    }
}
