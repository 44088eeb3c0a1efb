package org.ciga.jade;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ciga.ontology.Image;
import org.ciga.ontology.None;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/** A term as text, which is all that a message can hold: its class and its attributes, as on the wire. */
final class TermJson {
    private static final ObjectWriter WRITER = new ObjectMapper().writer();
    private static final ObjectReader READER = new ObjectMapper().readerFor(Form.class);

    private record Form(
            @JsonProperty("class") String type,
            @JsonProperty("attributes") Map<String, ?> attributes) {}

    private TermJson() {}

    static String write(Term term) {
        Map<String, @Nullable Object> attributes = new LinkedHashMap<>();
        term.attributes().forEach((name, value) -> attributes.put(name, plain(value)));
        try {
            return WRITER.writeValueAsString(new Form(term.type().name(), attributes));
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private static @Nullable Object plain(Object value) {
        if (value instanceof Vec3 vector) {
            return List.of(vector.x(), vector.y(), vector.z());
        } else if (value instanceof Image image) {
            return image.toMap();
        } else if (value instanceof List<?> items) {
            return items.stream().map(TermJson::plain).toList();
        }
        return value == None.NONE ? null : value;
    }

    static Term read(String json, Schema schema) {
        try {
            Form form = READER.readValue(json);
            return schema.concept(form.type).partialTerm(form.attributes);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("the content is marked as a term, but is none", e);
        }
    }
}
