package org.ciga.ontology.internal.json;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.naming.Spelling;
import org.jspecify.annotations.Nullable;

/** A place in a {@link JsonTree}. A value of the wrong shape is noted with its path, and reads as a harmless one. */
final class Field {
    private final @Nullable Object value;
    private final @Nullable Field parent;
    private final Object key;
    private final List<String> problems;

    Field(@Nullable Object tree, String name, List<String> problems) {
        this(tree, null, name, problems);
    }

    private Field(@Nullable Object value, @Nullable Field parent, Object key, List<String> problems) {
        this.value = value;
        this.parent = parent;
        this.key = key;
        this.problems = problems;
    }

    Field get(String name) {
        return new Field(value instanceof Map<?, ?> fields ? fields.get(name) : null, this, name, problems);
    }

    boolean isPresent() {
        return value != null;
    }

    String text() {
        return value instanceof String text && !text.isEmpty() ? text : instead("text", "");
    }

    String textOr(String usual) {
        if (value == null) {
            return usual;
        }
        return value instanceof String text ? text : instead("text", usual);
    }

    boolean flag() {
        return value != null && (value instanceof Boolean flag ? flag : instead("true or false", false));
    }

    BigDecimal number() {
        return value instanceof BigDecimal number && Double.isFinite(number.doubleValue())
                ? Bound.tidy(number)
                : instead("a number", BigDecimal.ZERO);
    }

    int sizeOr(int usual) {
        if (value == null) {
            return usual;
        }
        double size = value instanceof BigDecimal number ? number.doubleValue() : -1;
        return size >= 0 && size <= Core.MAX_SIZE && size == Math.rint(size)
                ? (int) size
                : instead("a whole number from 0 to " + Core.MAX_SIZE, usual);
    }

    <E extends Enum<E>> E oneOf(E[] constants) {
        for (E constant : constants) {
            if (constant.name().toLowerCase(Locale.ROOT).equals(value)) {
                return constant;
            }
        }
        String names = Arrays.toString(constants).toLowerCase(Locale.ROOT);
        return instead("one of " + names.substring(1, names.length() - 1), constants[0]);
    }

    <T> Optional<T> optional(Function<Field, T> reader) {
        return isPresent() ? Optional.of(reader.apply(this)) : Optional.empty();
    }

    <T> List<T> list(Function<Field, T> reader) {
        if (!(value instanceof List<?> items)) {
            return value == null ? List.of() : instead("a list", List.of());
        }
        List<T> read = new ArrayList<>();
        for (Object item : items) {
            read.add(reader.apply(new Field(item, this, read.size(), problems)));
        }
        return List.copyOf(read);
    }

    <T> Map<String, T> map(Function<Field, T> reader) {
        if (!(value instanceof Map<?, ?> fields)) {
            return value == null ? Map.of() : instead("an object", Map.of());
        }
        Map<String, T> entries = new TreeMap<>();
        for (Object name : fields.keySet()) {
            entries.put((String) name, reader.apply(get((String) name)));
        }
        return Collections.unmodifiableMap(entries);
    }

    /** Notes that something else was wanted here, and returns what stands in for it. */
    <T> T instead(String wanted, T harmless) {
        String found = value == null ? "nothing" : Spelling.shorten(JsonTree.print(value));
        problems.add(path() + ": expected " + wanted + ", but found " + found);
        return harmless;
    }

    private String path() {
        if (parent == null) {
            return key.toString();
        }
        return parent.path() + (key instanceof Integer ? "[" + key + "]" : "." + key);
    }
}
