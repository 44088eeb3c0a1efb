package org.ciga.protocol;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.ciga.ontology.Term;
import org.jspecify.annotations.Nullable;

/**
 * What a communication means, in the fields of FIPA ACL. Each method that sets a field returns a new intent.
 *
 * <p>Receivers say who is addressed. They do not limit who hears: the world decides that.
 */
public final class Intent {

    /** The ACL fields that CIGA carries as text, and does not interpret. */
    public enum Field {
        CONVERSATION_ID,
        REPLY_WITH,
        IN_REPLY_TO,
        REPLY_TO,
        REPLY_BY,
        PROTOCOL,
        LANGUAGE,
        ENCODING,
        ONTOLOGY
    }

    private final Performative performative;
    private final List<String> receivers;
    private final @Nullable Object content;
    private final Map<Field, String> fields;

    private Intent(
            Performative performative, List<String> receivers, @Nullable Object content, Map<Field, String> fields) {
        this.performative = performative;
        this.receivers = receivers;
        this.content = content;
        this.fields = fields;
    }

    /** An intent with no content, addressed to whoever perceives it. */
    public static Intent of(Performative performative) {
        return new Intent(Objects.requireNonNull(performative), List.of(), null, Map.of());
    }

    /** Addresses these bodies. */
    public Intent to(String... bodies) {
        return new Intent(performative, List.of(bodies), content, fields);
    }

    /** Sets the content to free text. */
    public Intent content(String text) {
        return new Intent(performative, receivers, Objects.requireNonNull(text), fields);
    }

    /** Sets the content to a term of the ontology, such as an action that is requested. */
    public Intent content(Term term) {
        return new Intent(performative, receivers, Objects.requireNonNull(term), fields);
    }

    /** Sets one of the text fields. */
    public Intent with(Field field, String value) {
        Map<Field, String> more = new TreeMap<>(fields);
        more.put(field, Objects.requireNonNull(value));
        return new Intent(performative, receivers, content, Collections.unmodifiableMap(more));
    }

    /** The kind of communicative act. */
    public Performative performative() {
        return performative;
    }

    /** The ids of the bodies that are addressed; empty means everyone. */
    public List<String> receivers() {
        return receivers;
    }

    /** Whether this addresses the given body, by name or as one of everyone. */
    public boolean isFor(String body) {
        return receivers.isEmpty() || receivers.contains(body);
    }

    /** The content, where it is free text. */
    public Optional<String> text() {
        return content instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** The content, where it is a term of the ontology. */
    public Optional<Term> term() {
        return content instanceof Term term ? Optional.of(term) : Optional.empty();
    }

    /** The text fields that are set. */
    public Map<Field, String> fields() {
        return fields;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Intent that
                && performative == that.performative
                && receivers.equals(that.receivers)
                && Objects.equals(content, that.content)
                && fields.equals(that.fields);
    }

    @Override
    public int hashCode() {
        return Objects.hash(performative.name(), receivers, content);
    }

    @Override
    public String toString() {
        return performative
                + (receivers.isEmpty() ? "" : " to " + String.join(", ", receivers))
                + (content == null ? "" : ": " + content);
    }
}
