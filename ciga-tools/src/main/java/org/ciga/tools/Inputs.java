package org.ciga.tools;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;

/** Opens what the user names, be it OWL or a compiled schema. They are told apart by content. */
final class Inputs {
    private static final int HEAD_BYTES = 1 << 16;

    private Inputs() {}

    static Schema load(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            return loadPipe(file);
        }
        return isSchemaFile(file) ? Schema.read(file) : Ontologies.load(file);
    }

    /** A pipe can be opened only once. */
    private static Schema loadPipe(Path pipe) throws IOException {
        try (InputStream in = new BufferedInputStream(new FileInputStream(pipe.toFile()))) {
            in.mark(HEAD_BYTES);
            boolean compiled = startsAsSchema(in);
            in.reset();
            return compiled ? Schema.read(in) : Ontologies.load(in, pipe.toString());
        }
    }

    /** Tells whether a file is a compiled schema, of any version and perhaps damaged. */
    static boolean isSchemaFile(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            return startsAsSchema(in);
        }
    }

    private static boolean startsAsSchema(InputStream in) throws IOException {
        InputStream head = new ByteArrayInputStream(in.readNBytes(HEAD_BYTES));
        boolean hasSchemaField = false;
        try (JsonParser json = new JsonFactory().createParser(head)) {
            for (boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
                    isObject && json.nextToken() == JsonToken.FIELD_NAME; ) {
                if (json.currentName().startsWith("@")) {
                    return false; // JSON-LD
                }
                JsonToken value = json.nextToken();
                hasSchemaField |= switch (json.currentName()) {
                    case "version" ->
                        value == JsonToken.VALUE_NUMBER_INT
                                && json.getParsingContext().getCurrentIndex() == 0;
                    case "classes", "senses" -> value == JsonToken.START_ARRAY;
                    default -> false;
                };
                json.skipChildren();
            }
        } catch (IOException notJson) {
            // What came before decides, and the loader then names the fault.
        }
        return hasSchemaField;
    }
}
