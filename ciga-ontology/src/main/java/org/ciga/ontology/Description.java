package org.ciga.ontology;

import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one object, event or action. An attribute that was not perceived is unknown, never false or zero.
 *
 * <p>The getters take an attribute's short name, prefixed name or IRI. They throw {@link IllegalArgumentException} if
 * the class has no such attribute or it has another type, and {@link NoSuchElementException} if its value is unknown.
 * Each implementation gives its own thread rules; the default methods keep no state.
 */
public interface Description {
    /** Returns the class that it was given; {@link #isA} also knows the defined classes that it meets now. */
    Concept type();

    /** Returns the canonical value of an attribute of {@link #type()}, or null if it is unknown. */
    @Nullable
    Object valueOf(Attribute attribute);

    /** Returns the value of a numeric attribute of {@link #type()}, or NaN if unknown. Override it to avoid boxing. */
    default double numberOf(Attribute attribute) {
        return valueOf(attribute) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    /** Returns the metres from the perceiving body, or NaN if unknown. */
    default double distance() {
        return Double.NaN;
    }

    /** Tells whether the class has this attribute and its value is known. */
    default boolean has(String name) {
        return type().findAttribute(name).map(this::valueOf).isPresent();
    }

    /** Returns the canonical value of an attribute of any type, or nothing if it is unknown. */
    default Optional<Object> value(String name) {
        return Optional.ofNullable(valueOf(type().attribute(name)));
    }

    /** Returns a float, a double or an integer, widened to a double. */
    default double number(String name) {
        return ((Number) single(name, "a number", ValueType.FLOAT, ValueType.DOUBLE, ValueType.INTEGER)).doubleValue();
    }

    default long integer(String name) {
        return (Long) single(name, "an integer", ValueType.INTEGER);
    }

    default boolean flag(String name) {
        return (Boolean) single(name, "a boolean", ValueType.BOOLEAN);
    }

    /** Returns a text, or the choice of an enumeration. */
    default String text(String name) {
        return (String) single(name, "text", ValueType.TEXT, ValueType.ENUMERATION);
    }

    default Vec3 vector(String name) {
        return (Vec3) single(name, "a vector", ValueType.VECTOR);
    }

    default Image image(String name) {
        return (Image) single(name, "an image", ValueType.IMAGE);
    }

    /** Returns the id of the object referred to, or nothing if the attribute is known to refer to none. */
    default Optional<String> reference(String name) {
        return single(name, "a reference", ValueType.REFERENCE) instanceof String id
                ? Optional.of(id)
                : Optional.empty();
    }

    /** Returns the canonical items of a list. */
    default List<Object> list(String name) {
        Attribute attribute = type().attribute(name);
        return List.copyOf((List<?>) known(attribute, attribute.isList(), "a list"));
    }

    /** Returns the known values by attribute name, in attribute order. */
    default Map<String, Object> attributes() {
        Map<String, Object> known = new LinkedHashMap<>();
        for (Attribute attribute : type().attributes()) {
            Object value = valueOf(attribute);
            if (value != null) {
                known.put(attribute.name(), value);
            }
        }
        return Collections.unmodifiableMap(known);
    }

    /** Tells whether it is known to belong to a class now, be that class a defined one or not. */
    default boolean isA(String className) {
        return type().schema().concept(className).condition().test(this);
    }

    /** Tells whether it is known to meet a condition. To test many times, keep a {@link Schema#condition}. */
    default boolean matches(String conditionText) {
        return type().schema().condition(conditionText).test(this);
    }

    /** Tells whether it is known to afford an action, or a more specific one, now. */
    default boolean affords(String action) {
        Concept wanted = type().schema().concept(action, Concept.Kind.ACTION);
        return type().affordances().stream()
                .anyMatch(affordance -> affordance.action().isA(wanted)
                        && affordance.condition().test(this));
    }

    /** Returns the actions that it is known to afford now, each once. */
    default List<Concept> affordances() {
        return type().affordances().stream()
                .filter(affordance -> affordance.condition().test(this))
                .map(Affordance::action)
                .distinct()
                .toList();
    }

    private Object single(String name, String wanted, ValueType... types) {
        Attribute attribute = type().attribute(name);
        return known(attribute, !attribute.isList() && Arrays.asList(types).contains(attribute.type()), wanted);
    }

    private Object known(Attribute attribute, boolean fits, String wanted) {
        if (!fits) {
            throw new IllegalArgumentException(attribute + " is " + attribute.typeInWords() + ", not " + wanted);
        }
        Object value = valueOf(attribute);
        if (value == null) {
            boolean isArgument = type().kind().hasArguments();
            throw new NoSuchElementException(attribute + " is unknown: it was not perceived, or not given"
                    + (isArgument && !attribute.isRequired()
                            ? "; it is optional, so test it with has(), or require it in the ontology with 'min 1'"
                            : ""));
        }
        return value;
    }
}
