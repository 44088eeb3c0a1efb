package org.ciga.ontology.internal.parsing;

import com.apicatalog.jsonld.lang.LanguageTag;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonBuilderFactory;
import jakarta.json.JsonException;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import jakarta.json.stream.JsonParser;
import jakarta.json.stream.JsonParser.Event;
import java.io.StringReader;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.DocumentBuilder;

/** Reads the JSON of a JSON-LD file. The processor keeps no places, so each node is given its line as a property. */
final class PlacedJson {
    static final String LINE = "urn:ciga:line";

    private static final long MOST_EXPANDED_CHARACTERS = 4L * DocumentBuilder.MAX_SIZE;

    private final JsonParser parser;
    private final JsonBuilderFactory builders;
    private final DocumentBuilder document;
    private final JsonLdHeader header;
    private final Set<String> idKeys = new HashSet<>(Set.of("@id"));
    private long values;
    private long longestInContext;

    private PlacedJson(String text, DocumentBuilder document, JsonLdHeader header) {
        this.header = header;
        JsonProvider json = JsonProvider.provider();
        parser = json.createParser(new StringReader(text));
        builders = json.createBuilderFactory(Map.of());
        this.document = document;
    }

    static JsonStructure read(String text, DocumentBuilder document, JsonLdHeader header) {
        PlacedJson tree = new PlacedJson(text, document, header);
        try {
            JsonValue root = tree.value(tree.parser.next(), false);
            if (tree.parser.hasNext()) {
                throw document.invalid(tree.line(), 0, "there is more after the end");
            }
            if (tree.values * tree.longestInContext > MOST_EXPANDED_CHARACTERS) {
                throw document.expandsTooFar(0);
            }
            return (JsonStructure) root;
        } catch (JsonException | NumberFormatException e) {
            throw document.invalid(
                    tree.line(), 0, String.valueOf(e.getMessage()).replaceFirst(" at \\(line no[^)]*\\)", ""));
        }
    }

    private JsonValue value(Event event, boolean inContext) {
        values++;
        if (event == Event.START_OBJECT) {
            return object(inContext);
        }
        if (event != Event.START_ARRAY) {
            return parser.getValue();
        }
        JsonArrayBuilder array = builders.createArrayBuilder();
        for (Event next = parser.next(); next != Event.END_ARRAY; next = parser.next()) {
            array.add(value(next, inContext));
        }
        return array.build();
    }

    private JsonValue object(boolean inContext) {
        JsonObjectBuilder object = builders.createObjectBuilder();
        JsonLdHeader.Members members = header.new Members();
        long lineOfId = 0;
        int keys = 0;
        for (; parser.next() != Event.END_OBJECT; keys++) {
            String key = parser.getString();
            Event event = parser.next();
            if (inContext && event == Event.VALUE_STRING) {
                define(key, parser.getString());
            } else if (!inContext && idKeys.contains(key)) {
                lineOfId = line();
            }
            if (key.equals("@language") && event == Event.VALUE_STRING) {
                checkLanguage(parser.getString());
            }
            JsonValue value = value(event, inContext || key.equals("@context"));
            if (!inContext) {
                members.note(key, idKeys.contains(key), value);
            }
            object.add(key, value);
        }
        // An id alone only refers to a node.
        return (lineOfId > 0 && keys > 1 ? object.add(LINE, lineOfId) : object).build();
    }

    /** The processor skips such a value, and tells only its own log. */
    private void checkLanguage(String tag) {
        if (!LanguageTag.isWellFormed(tag)) {
            document.warn(
                    line(),
                    "ignored the text in " + Spelling.quote(tag) + ", which is no language tag; write one like en-GB");
        }
    }

    private void define(String term, String meaning) {
        longestInContext = Math.max(longestInContext, meaning.length());
        if (meaning.equals("@id") && !term.startsWith("@")) {
            idKeys.add(term);
        } else if (!term.startsWith("@") && (meaning.endsWith("#") || meaning.endsWith("/"))) {
            document.prefix(term, meaning);
        }
    }

    private long line() {
        return parser.getLocation().getLineNumber();
    }
}
