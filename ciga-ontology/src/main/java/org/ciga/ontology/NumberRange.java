package org.ciga.ontology;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.jspecify.annotations.Nullable;

/** The numbers that an attribute accepts, with its bounds rounded to its own width. */
final class NumberRange {
    private static final BigDecimal LONG_MIN = BigDecimal.valueOf(Long.MIN_VALUE);
    private static final BigDecimal LONG_MAX = BigDecimal.valueOf(Long.MAX_VALUE);

    private final Datatype type;
    private final double lowest;
    private final double highest;
    private final long lowestInteger;
    private final long highestInteger;
    private final double[] choices;

    NumberRange(ValueSpace values) {
        type = values.type();
        Bound min = values.min();
        Bound max = values.max();
        lowest = min == null ? -Double.MAX_VALUE : innermost(min, Double.POSITIVE_INFINITY);
        highest = max == null ? Double.MAX_VALUE : innermost(max, Double.NEGATIVE_INFINITY);
        lowestInteger = min == null ? Long.MIN_VALUE : innermostInteger(min, RoundingMode.CEILING, 1);
        highestInteger = max == null ? Long.MAX_VALUE : innermostInteger(max, RoundingMode.FLOOR, -1);
        choices = values.choices().stream()
                .filter(Number.class::isInstance)
                .mapToDouble(choice -> rounded(((Number) choice).doubleValue()))
                .toArray();
    }

    boolean accepts(double number) {
        if (type == Datatype.INTEGER) {
            return number == Math.rint(number) && number >= -0x1p63 && number < 0x1p63 && acceptsInteger((long) number);
        }
        double value = rounded(number);
        return Double.isFinite(value) && value >= lowest && value <= highest && isChoice(value);
    }

    /** Returns the number as a Float, Double or Long, or null if it is not accepted. */
    @Nullable
    Object canonical(Number number) {
        double value = number.doubleValue();
        if (type != Datatype.INTEGER) {
            if (!accepts(value)) {
                return null;
            }
            return type == Datatype.FLOAT ? (Object) (float) value : (Object) value;
        }
        if (number instanceof Double || number instanceof Float) {
            return accepts(value) ? (long) value : null;
        }
        // Exact, because a double cannot hold every long.
        try {
            long whole = number instanceof Long exact ? exact : new BigDecimal(number.toString()).longValueExact();
            return acceptsInteger(whole) ? whole : null;
        } catch (ArithmeticException | NumberFormatException notWhole) {
            return null;
        }
    }

    /** Tells whether every number that the other range accepts is inside this one's bounds. */
    boolean encloses(NumberRange other) {
        return lowest <= other.lowest && highest >= other.highest;
    }

    private boolean acceptsInteger(long number) {
        return number >= lowestInteger && number <= highestInteger && isChoice((double) number);
    }

    private boolean isChoice(double value) {
        for (double choice : choices) {
            if (choice == value) {
                return true;
            }
        }
        return choices.length == 0;
    }

    private double rounded(double number) {
        return type == Datatype.FLOAT || type == Datatype.VECTOR ? (float) number : number;
    }

    private double innermost(Bound bound, double inwards) {
        double edge = rounded(bound.value().doubleValue());
        return bound.exclusive() ? Math.nextAfter(edge, inwards) : edge;
    }

    private static long innermostInteger(Bound bound, RoundingMode inwards, int step) {
        BigDecimal edge = bound.value().setScale(0, inwards);
        if (bound.exclusive() && edge.compareTo(bound.value()) == 0) {
            edge = edge.add(BigDecimal.valueOf(step));
        }
        return edge.max(LONG_MIN).min(LONG_MAX).longValue();
    }
}
