package org.ciga.ontology.internal.declared;

import java.math.BigDecimal;

/** One end of a range of numbers. */
public record Bound(BigDecimal value, boolean exclusive) {
    public Bound {
        value = tidy(value);
    }

    /** Returns the one spelling of a number, so that equal numbers are equal objects. */
    public static BigDecimal tidy(BigDecimal number) {
        double rounded = number.doubleValue();
        if (Double.isInfinite(rounded)) {
            throw new NumberFormatException("the number is too large");
        }
        BigDecimal stripped = rounded == 0 ? BigDecimal.ZERO : number.stripTrailingZeros();
        return stripped.scale() < 0 && Math.abs(rounded) < 1e20 ? stripped.setScale(0) : stripped;
    }
}
