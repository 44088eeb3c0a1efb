package org.ciga.physical.internal.world;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Schema;
import org.ciga.ontology.Term;
import org.ciga.ontology.ValueType;
import org.ciga.ontology.Vec3;
import org.ciga.physical.world.Space;
import org.jspecify.annotations.Nullable;

/** Converts attribute values between the game's space and the ontology's. */
public final class Units {
    private static final Pattern LENGTH = Pattern.compile("m(?:\\^?([23²³]))?(?:/s\\^?[23²³]?)?");

    private final Space space;

    public Units(Space space) {
        this.space = space;
    }

    public Space space() {
        return space;
    }

    /** How many of the game's units make one of the attribute's. */
    double scale(Attribute attribute) {
        if (space.unitsPerMetre() == 1) {
            return 1;
        }
        Matcher length = LENGTH.matcher(attribute.unit());
        if (!length.matches()) {
            return 1;
        }
        String power = length.group(1);
        return Math.pow(space.unitsPerMetre(), power == null ? 1 : "2²".contains(power) ? 2 : 3);
    }

    /** The game's own vectors that have no unit, where a place among them would be at the wrong scale. */
    public List<String> unscaledVectors(Schema schema) {
        return schema.concepts().stream()
                .flatMap(type -> type.attributes().stream())
                .filter(each -> space.unitsPerMetre() != 1 && each.type() == ValueType.VECTOR)
                .filter(each -> each.unit().isEmpty() && !each.iri().startsWith("urn:ciga:"))
                .map(Attribute::name)
                .distinct()
                .toList();
    }

    /** A term whose lengths and vectors are the game's. */
    public Term toGame(Term term) {
        @Nullable Object[] values = new Object[term.type().attributes().size()];
        for (Attribute attribute : term.type().attributes()) {
            Object value = term.valueOf(attribute);
            values[attribute.index()] = value == null ? null : toGame(attribute, value);
        }
        return Term.ofCanonical(term.type(), values);
    }

    private Object toGame(Attribute attribute, Object value) {
        double scale = scale(attribute);
        if (value instanceof List<?> items) {
            return items.stream().map(item -> toGame(attribute, item)).toList();
        } else if (value instanceof Vec3 vector) {
            return space.unitsPerMetre(scale).toGame(vector);
        } else if (scale != 1 && value instanceof Long whole) {
            return Math.round(whole * scale);
        } else if (scale != 1 && value instanceof Number number) {
            return number.doubleValue() * scale;
        }
        return value;
    }

    /** A single value of the game's in the ontology's units, not yet validated. */
    Object toOntology(Attribute attribute, Object value) {
        double scale = scale(attribute);
        if (attribute.type() == ValueType.VECTOR && asVector(value) instanceof Vec3 vector) {
            return space.unitsPerMetre(scale).toMetres(vector);
        } else if (scale != 1 && value instanceof Number number) {
            double scaled = number.doubleValue() / scale;
            return attribute.type() == ValueType.INTEGER ? Math.rint(scaled) : scaled;
        }
        return value;
    }

    /** The ontology takes three numbers for a vector, so those must be converted like one. */
    private static Object asVector(Object value) {
        List<@Nullable Object> items = value instanceof Set<?> ? null : itemsOf(value);
        return items != null
                        && items.size() == 3
                        && items.get(0) instanceof Number x
                        && items.get(1) instanceof Number y
                        && items.get(2) instanceof Number z
                ? new Vec3(x.doubleValue(), y.doubleValue(), z.doubleValue())
                : value;
    }

    /** A copy of the items of an iterable or an array; null for anything else. */
    static @Nullable List<@Nullable Object> itemsOf(@Nullable Object value) {
        List<@Nullable Object> items = new ArrayList<>();
        if (value instanceof Iterable<?> iterable) {
            iterable.forEach(items::add);
        } else if (value != null && value.getClass().isArray()) {
            IntStream.range(0, Array.getLength(value)).forEach(i -> items.add(Array.get(value, i)));
        } else {
            return null;
        }
        return items;
    }
}
