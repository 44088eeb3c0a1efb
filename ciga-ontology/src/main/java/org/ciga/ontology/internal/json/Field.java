package org.ciga.ontology.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.Spelling;

/** A place in a JSON document. A value of the wrong shape is noted with its path, and reads as a harmless one. */
final class Field {
    private final JsonNode value;
    private final String path;
    private final List<String> problems;

    Field(JsonNode value, String path, List<String> problems) {
        this.value = value;
        this.path = path;
        this.problems = problems;
    }

    Field get(String name) {
        return new Field(value.path(name), path + "." + name, problems);
    }

    boolean isPresent() {
        return !value.isMissingNode() && !value.isNull();
    }

    String text() {
        return expect(value.isTextual() && !value.textValue().isEmpty(), "text") ? value.textValue() : "";
    }

    String textOr(String usual) {
        return isPresent() && expect(value.isTextual(), "text") ? value.textValue() : usual;
    }

    boolean flag() {
        return isPresent() && expect(value.isBoolean(), "true or false") && value.booleanValue();
    }

    BigDecimal number() {
        return expect(value.isNumber() && Double.isFinite(value.doubleValue()), "a number")
                ? Bound.tidy(value.decimalValue())
                : BigDecimal.ZERO;
    }

    int sizeOr(int usual) {
        boolean isSize = value.isInt() && value.intValue() >= 0 && value.intValue() <= Core.MAX_SIZE;
        return isPresent() && expect(isSize, "a whole number from 0 to " + Core.MAX_SIZE) ? value.intValue() : usual;
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        List<String> names = Arrays.stream(constants)
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(value.asText());
        return constants[expect(index >= 0, "one of " + String.join(", ", names)) ? index : 0];
    }

    <T> Optional<T> optional(Function<Field, T> reader) {
        return isPresent() ? Optional.of(reader.apply(this)) : Optional.empty();
    }

    <T> List<T> list(Function<Field, T> reader) {
        if (!isPresent() || !expect(value.isArray(), "a list")) {
            return List.of();
        }
        return IntStream.range(0, value.size())
                .mapToObj(i -> reader.apply(new Field(value.get(i), path + "[" + i + "]", problems)))
                .toList();
    }

    <T> Map<String, T> map(Function<Field, T> reader) {
        Map<String, T> entries = new TreeMap<>();
        if (isPresent() && expect(value.isObject(), "an object")) {
            value.properties().forEach(entry -> entries.put(entry.getKey(), reader.apply(get(entry.getKey()))));
        }
        return Collections.unmodifiableMap(entries);
    }

    /** Notes a problem unless the value {@code fits}, and returns whether it does. */
    boolean expect(boolean fits, String wanted) {
        if (!fits) {
            String found = value.isMissingNode() ? "nothing" : Spelling.shorten(value.toString());
            problems.add(path + ": expected " + wanted + ", but found " + found);
        }
        return fits;
    }
}
