package org.ciga.ontology.internal.declared;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that one attribute, or one item of a list, may take.
 *
 * @param choices strings, tidy big decimals or booleans, as the type has it; empty where any value will do
 */
public record ValueSpace(
        Datatype type,
        List<Object> choices,
        @Nullable Bound min,
        @Nullable Bound max,
        int minLength,
        int maxLength) {

    public static ValueSpace of(Datatype type) {
        return new ValueSpace(type, List.of(), null, null, 0, Core.MAX_SIZE);
    }

    /** Sorts the choices, because to OWL they are a set, and an editor saves them in an order of its own. */
    public ValueSpace withChoices(List<Object> allowed) {
        List<Object> sorted = allowed.stream().distinct().sorted().toList();
        return new ValueSpace(type.isText() ? Datatype.ENUMERATION : type, sorted, min, max, minLength, maxLength);
    }

    /** Returns the space with its bounds tightened by those given. */
    public ValueSpace within(@Nullable Bound lower, @Nullable Bound upper) {
        return new ValueSpace(type, choices, tighter(min, lower, 1), tighter(max, upper, -1), minLength, maxLength);
    }

    /** Returns the space with its lengths tightened by those given. */
    public ValueSpace withLengthWithin(int shortest, int longest) {
        return new ValueSpace(type, choices, min, max, Math.max(minLength, shortest), Math.min(maxLength, longest));
    }

    /** Tells whether the bounds or the lengths cross. */
    public boolean isEmpty() {
        if (min == null || max == null) {
            return minLength > maxLength;
        }
        int order = min.value().compareTo(max.value());
        return order > 0 || (order == 0 && (min.exclusive() || max.exclusive()));
    }

    private static @Nullable Bound tighter(@Nullable Bound a, @Nullable Bound b, int inwards) {
        if (a == null || b == null) {
            return a == null ? b : a;
        }
        int order = a.value().compareTo(b.value()) * inwards;
        return order > 0 || (order == 0 && a.exclusive()) ? a : b;
    }
}
