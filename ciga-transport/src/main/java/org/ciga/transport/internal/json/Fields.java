package org.ciga.transport.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;
import org.ciga.transport.internal.message.Weight;
import org.jspecify.annotations.Nullable;

/** The fields of one JSON object. A missing or mistyped one is a {@link BadMessage} that names it; null is missing. */
public final class Fields {
    private static final int SHOWN_CHARS = 60;

    private final JsonNode node;
    private final String path;

    /** The {@link Weight} of the whole message. */
    final long weight;

    Fields(JsonNode message, long weight) {
        this(message, "", weight);
    }

    private Fields(JsonNode node, String path, long weight) {
        this.node = node;
        this.path = path;
        this.weight = weight;
    }

    /** The message's {@code ref}, of whatever type, to be echoed. */
    @Nullable
    Object ref() {
        if (!isRefShort()) {
            throw new BadMessage("the field 'ref' may have " + Limits.ID_CHARS + " characters of JSON");
        }
        JsonNode ref = node.path("ref");
        return ref.isInt() || ref.isLong() ? Long.valueOf(ref.longValue()) : has("ref") ? Json.plain(ref) : null;
    }

    private boolean isRefShort() {
        JsonNode ref = node.path("ref");
        return !has("ref") || ref.isInt() || ref.toString().length() <= Limits.ID_CHARS;
    }

    /** The error for this message, which names it well enough for a client that gave no {@code ref}. */
    public ToMind.Refused answer(BadMessage problem) {
        return problem.answer(isRefShort() ? ref() : null, echo("body"), echo("id"));
    }

    private @Nullable String echo(String field) {
        String text = node.path(field).textValue();
        return text == null || text.length() > Limits.ID_CHARS ? null : text;
    }

    /** Optional text that no error may show. */
    @Nullable
    String secret(String field) {
        if (has(field) && !node.path(field).isTextual()) {
            throw new BadMessage("the field '" + path + field + "' must be text, in quotes");
        }
        return node.path(field).textValue();
    }

    boolean has(String field) {
        return node.hasNonNull(field);
    }

    JsonNode raw(String field) {
        return node.path(field);
    }

    private JsonNode checked(String field, Predicate<JsonNode> fits, String expected) {
        JsonNode value = node.path(field);
        if (!has(field)) {
            throw new BadMessage("the field '" + path + field + "' is missing; it must be " + expected);
        }
        if (!fits.test(value)) {
            throw wrong(field, expected);
        }
        return value;
    }

    BadMessage wrong(String field, String expected) {
        String shown = node.path(field).toString();
        return new BadMessage("the field '" + path + field + "' must be " + expected + ", not "
                + (shown.length() > SHOWN_CHARS ? shown.substring(0, SHOWN_CHARS) + "..." : shown));
    }

    String text(String field) {
        return checked(field, JsonNode::isTextual, "text").textValue();
    }

    Optional<String> optionalText(String field) {
        return has(field) ? Optional.of(text(field)) : Optional.empty();
    }

    String id(String field) {
        return BadMessage.checkId("the field '" + path + field + "'", text(field));
    }

    long integer(String field) {
        return checked(field, n -> n.canConvertToExactIntegral() && n.canConvertToLong(), "a whole number")
                .longValue();
    }

    long integer(String field, long otherwise) {
        return has(field) ? integer(field) : otherwise;
    }

    double number(String field) {
        return checked(field, n -> n.isNumber() && Double.isFinite(n.doubleValue()), "a number")
                .doubleValue();
    }

    double positive(String field) {
        if (number(field) <= 0) {
            throw wrong(field, "above zero");
        }
        return number(field);
    }

    boolean flag(String field) {
        return has(field)
                && checked(field, JsonNode::isBoolean, "true or false").booleanValue();
    }

    <E extends Enum<E>> E oneOf(String field, Class<E> type) {
        String given = text(field);
        for (E constant : type.getEnumConstants()) {
            if (Json.name(constant).equalsIgnoreCase(given)) {
                return constant;
            }
        }
        throw wrong(
                field,
                "one of "
                        + Arrays.stream(type.getEnumConstants()).map(Json::name).toList());
    }

    Fields object(String field) {
        return new Fields(checked(field, JsonNode::isObject, "an object"), path + field + ".", weight);
    }

    /** An object as a plain map; empty if it is missing. */
    Map<String, @Nullable Object> map(String field) {
        Map<String, @Nullable Object> map = new LinkedHashMap<>();
        if (has(field)) {
            object(field).node.properties().forEach(entry -> map.put(entry.getKey(), Json.plain(entry.getValue())));
        }
        return map;
    }

    /** A list of text; empty if it is missing. */
    List<String> texts(String field) {
        return items(field, JsonNode::isTextual, "a list of text")
                .map(JsonNode::textValue)
                .toList();
    }

    /** A list of objects; empty if it is missing. */
    List<Fields> objects(String field) {
        return items(field, JsonNode::isObject, "a list of objects")
                .map(item -> new Fields(item, path + field + "[].", weight))
                .toList();
    }

    private Stream<JsonNode> items(String field, Predicate<JsonNode> fits, String expected) {
        return has(field)
                ? checked(field, list -> list.isArray() && list.valueStream().allMatch(fits), expected)
                        .valueStream()
                : Stream.empty();
    }
}
