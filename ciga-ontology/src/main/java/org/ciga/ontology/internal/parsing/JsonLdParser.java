package org.ciga.ontology.internal.parsing;

import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdErrorCode;
import com.apicatalog.jsonld.JsonLdOptions;
import com.apicatalog.jsonld.JsonLdOptions.ProcessingPolicy;
import com.apicatalog.jsonld.document.JsonDocument;
import com.apicatalog.jsonld.processor.ToRdfProcessor;
import com.apicatalog.jsonld.uri.UriValidationPolicy;
import com.apicatalog.rdf.api.RdfQuadConsumer;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.ciga.ontology.internal.declared.UnreadableException;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.rdf.DocumentBuilder;
import org.ciga.ontology.internal.rdf.Node;
import org.jspecify.annotations.Nullable;

/** Parses JSON-LD with Titanium, the processor that comes with Jena. A statement has the line of its subject's id. */
final class JsonLdParser implements RdfQuadConsumer {
    private static final Pattern UNDEFINED_KEY = Pattern.compile("(?s)^[^\\[]*\\[(.*)].*");

    private record Statement(
            String predicate,
            String object,
            @Nullable String datatype,
            @Nullable String language) {}

    private final DocumentBuilder document;
    private final Map<String, List<Statement>> bySubject = new LinkedHashMap<>();
    private final Map<String, Long> lines = new HashMap<>();

    private JsonLdParser(DocumentBuilder document) {
        this.document = document;
    }

    static void parse(String text, DocumentBuilder document) {
        JsonLdHeader header = new JsonLdHeader();
        try {
            parse(text, document, header);
        } catch (UnreadableException e) {
            document.fail(e);
            header.identify(document);
        }
    }

    private static void parse(String text, DocumentBuilder document, JsonLdHeader header) {
        JsonLdOptions options = new JsonLdOptions((address, any) -> {
            throw document.refusal(
                    lineOf(text.contains(address.toString()) ? address.toString() : "@context", text),
                    "the context " + Spelling.quote(address.toString())
                            + " is not fetched; paste its content in place of its address");
        });
        options.setBase(URI.create(document.base()));
        // Otherwise a statement with a bad IRI would be dropped without a word.
        options.setUriValidation(UriValidationPolicy.None);
        JsonDocument json = JsonDocument.of(PlacedJson.read(text, document, header));
        JsonLdParser parser = new JsonLdParser(document);
        try {
            parser.convert(json, options, text);
        } catch (JsonLdError | IllegalArgumentException | IllegalStateException | ClassCastException e) {
            throw document.invalid(0, 0, e.getMessage());
        } catch (StackOverflowError e) {
            // The terms of a context can be defined by each other, in a chain of any length.
            throw document.nestsTooDeeply(lineOf("@context", text));
        }
        parser.passLinesInwards();
        parser.addStatements();
    }

    /** The processor drops a key that the context does not define, and can tell of that only by failing. */
    private void convert(JsonDocument json, JsonLdOptions options, String text) throws JsonLdError {
        options.setUndefinedTermsPolicy(ProcessingPolicy.Fail);
        try {
            ToRdfProcessor.toRdf(this, json, options);
        } catch (JsonLdError e) {
            if (e.getCode() != JsonLdErrorCode.UNDEFINED_TERM) {
                throw e;
            }
            String key = UNDEFINED_KEY.matcher(String.valueOf(e.getMessage())).replaceFirst("$1");
            document.warn(
                    lineOf('"' + key + '"', text),
                    "ignored " + Spelling.quote(key) + ", and any other key that the @context does not define");
            // It failed while expanding, which comes before the first statement.
            options.setUndefinedTermsPolicy(ProcessingPolicy.Ignore);
            ToRdfProcessor.toRdf(this, json, options);
        }
    }

    @Override
    public RdfQuadConsumer quad(
            String subject,
            String predicate,
            String object,
            @Nullable String datatype,
            @Nullable String language,
            @Nullable String direction,
            @Nullable String graph) {
        if (!predicate.equals(PlacedJson.LINE)) {
            bySubject
                    .computeIfAbsent(subject, any -> new ArrayList<>())
                    .add(new Statement(predicate, object, datatype, language));
        } else if (object.matches("\\d{1,9}")) {
            lines.putIfAbsent(subject, Long.valueOf(object));
        }
        return this;
    }

    private static long lineOf(String part, String text) {
        return text.substring(0, text.indexOf(part) + 1).lines().count();
    }

    /** A node with no id has the line of the one that holds it. */
    private void passLinesInwards() {
        Deque<String> placed = new ArrayDeque<>(new TreeSet<>(lines.keySet()));
        while (!placed.isEmpty()) {
            String holder = placed.remove();
            for (Statement statement : bySubject.getOrDefault(holder, List.of())) {
                if (statement.datatype() == null && lines.putIfAbsent(statement.object(), lines.get(holder)) == null) {
                    placed.add(statement.object());
                }
            }
        }
    }

    private void addStatements() {
        List<String> subjects = new ArrayList<>(bySubject.keySet());
        subjects.sort(Comparator.comparing(subject -> lines.getOrDefault(subject, 0L)));
        for (String subject : subjects) {
            long line = lines.getOrDefault(subject, 0L);
            for (Statement statement : bySubject.getOrDefault(subject, List.of())) {
                String datatype = statement.datatype();
                Node object = datatype == null
                        ? resource(statement.object(), line)
                        : document.literal(
                                statement.object(),
                                datatype,
                                Objects.requireNonNullElse(statement.language(), ""),
                                line);
                document.add(
                        resource(subject, line),
                        resource(statement.predicate(), line).key(),
                        object,
                        line);
            }
        }
    }

    private Node resource(String id, long line) {
        return RdfQuadConsumer.isBlank(id) ? document.blank(id) : document.iri(id, line);
    }
}
