package org.ciga.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command, in this process. */
record Run(int status, String out, String err) {
    static final Path ROOT = Path.of(System.getProperty("ciga.root"));
    static final Path FIRE = ROOT.resolve("ontologies/fire.ttl");

    private static final String PREFIXES = "@prefix : <urn:t#> . @prefix ciga: <urn:ciga:core#> ."
            + " @prefix owl: <http://www.w3.org/2002/07/owl#> ."
            + " @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> ."
            + " @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .\n";

    static Run ciga(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = CigaCommand.run(
                out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, text(out), text(err));
    }

    private static String text(ByteArrayOutputStream bytes) {
        return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
    }

    /** Writes an ontology, whose first line is line 2 of the file. */
    static Path turtle(Path file, String statements) throws IOException {
        return Files.writeString(file, PREFIXES + statements);
    }

    JsonNode json() throws IOException {
        return new ObjectMapper()
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .readTree(out);
    }
}
