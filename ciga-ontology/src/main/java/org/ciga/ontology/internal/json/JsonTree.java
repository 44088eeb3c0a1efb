package org.ciga.ontology.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.jspecify.annotations.Nullable;

/**
 * JSON as maps, lists, strings, numbers, booleans and nulls. It uses Jackson's streaming layer alone, because starting
 * an object mapper takes longer than all the rest of loading a schema.
 */
final class JsonTree {
    private static final int MAX_MIB = 256;
    private static final int MAX_DEPTH = 64;
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxDocumentLength((long) MAX_MIB << 20)
                    .maxNestingDepth(MAX_DEPTH)
                    .build())
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            // The JDK's own way of writing a double differs between its versions.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private JsonTree() {}

    static @Nullable Object parse(String text) {
        try {
            return parse(JSON.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
    static @Nullable Object parse(InputStream bytes) throws IOException {
        return parse(JSON.createParser(bytes));
    }

    private static @Nullable Object parse(JsonParser parser) throws IOException {
        try (parser) {
            if (parser.nextToken() == null) {
                throw new UnreadableException("the schema is empty; compile it again");
            }
            Object tree = readValue(parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "there is more after its end");
            }
            return tree;
        } catch (StreamConstraintsException e) {
            throw new UnreadableException("the schema is past a limit, of " + MAX_MIB + " MiB, " + MAX_DEPTH
                    + " levels or the length of one value");
        } catch (JsonProcessingException e) {
            throw new UnreadableException(inWords(e, parser));
        } catch (NumberFormatException e) {
            throw new UnreadableException("the schema holds a number that is out of range: " + e.getMessage());
        }
    }

    private static String inWords(JsonProcessingException e, JsonParser parser) {
        JsonLocation at = e.getLocation();
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        if (e.getOriginalMessage().startsWith("Unexpected end-of-input")) {
            return "the schema is cut short" + place + "; copy or compile it again";
        }
        if (!parser.hasCurrentToken() && parser.getParsingContext().inRoot()) {
            return "this is no compiled schema; make one from an ontology with 'ciga compile'";
        }
        // Jackson's advice on its own settings is of no use to whoever has the file.
        return "the schema is not valid JSON" + place + ": "
                + e.getOriginalMessage().replaceFirst(": enable `.*", "");
    }

    private static @Nullable Object readValue(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_OBJECT) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                fields.put(name, readValue(parser));
            }
            return fields;
        }
        if (token == JsonToken.START_ARRAY) {
            List<@Nullable Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(readValue(parser));
            }
            return items;
        }
        if (token.isNumeric()) {
            return parser.getDecimalValue();
        }
        if (token.isBoolean()) {
            return parser.getBooleanValue();
        }
        return token == JsonToken.VALUE_NULL ? null : parser.getText();
    }

    static String print(@Nullable Object tree) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            writeValue(out, tree);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void writeValue(JsonGenerator out, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> fields) {
            out.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                out.writeFieldName((String) field.getKey());
                writeValue(out, field.getValue());
            }
            out.writeEndObject();
        } else if (value instanceof List<?> items) {
            out.writeStartArray();
            for (Object item : items) {
                writeValue(out, item);
            }
            out.writeEndArray();
        } else {
            out.writeObject(value);
        }
    }
}
