package org.ciga.ontology;

import java.util.List;
import java.util.function.Predicate;
import org.ciga.ontology.Condition.Truth;
import org.ciga.ontology.internal.syntax.Operator;
import org.jspecify.annotations.Nullable;

/** A condition compiled for one class: class tests are already decided, and attributes already found. */
sealed interface Check {
    Check TRUE = new Fixed(Truth.TRUE);
    Check FALSE = new Fixed(Truth.FALSE);

    Truth evaluate(Description description);

    /** Returns the mask of the attributes that {@link #evaluate} may read. */
    long reads();

    static long bit(@Nullable Attribute attribute) {
        return attribute == null || attribute.index() >= Long.SIZE ? 0 : 1L << attribute.index();
    }

    private static Truth truthOf(boolean holds) {
        return holds ? Truth.TRUE : Truth.FALSE;
    }

    record Fixed(Truth truth) implements Check {
        @Override
        public Truth evaluate(Description description) {
            return truth;
        }

        @Override
        public long reads() {
            return 0;
        }
    }

    record Negation(Check operand, long reads) implements Check {
        @Override
        public Truth evaluate(Description description) {
            Truth truth = operand.evaluate(description);
            return truth == Truth.UNKNOWN ? truth : truthOf(truth == Truth.FALSE);
        }
    }

    /** An {@code and}, which one false operand decides, or an {@code or}, which one true operand does. */
    record Junction(Truth decisive, List<Check> operands, long reads) implements Check {
        @Override
        public Truth evaluate(Description description) {
            Truth result = truthOf(decisive == Truth.FALSE);
            for (int i = 0; i < operands.size(); i++) {
                Truth truth = operands.get(i).evaluate(description);
                if (truth == decisive) {
                    return truth;
                }
                if (truth == Truth.UNKNOWN) {
                    result = truth;
                }
            }
            return result;
        }
    }

    /** True if another check can be decided at all. */
    record Decidable(Check operand, long reads) implements Check {
        @Override
        public Truth evaluate(Description description) {
            return truthOf(operand.evaluate(description) != Truth.UNKNOWN);
        }
    }

    /** Compares a float or a double, or the distance if there is no attribute, without boxing it. */
    record OfNumber(@Nullable Attribute attribute, Operator operator, double constant, long reads) implements Check {
        @Override
        public Truth evaluate(Description description) {
            double value = attribute == null ? description.distance() : description.numberOf(attribute);
            return Double.isNaN(value) ? Truth.UNKNOWN : truthOf(operator.holds(value, constant));
        }
    }

    record OfValue(Attribute attribute, Predicate<Object> test, long reads) implements Check {
        @Override
        public Truth evaluate(Description description) {
            Object value = description.valueOf(attribute);
            return value == null ? Truth.UNKNOWN : truthOf(test.test(value));
        }
    }
}
