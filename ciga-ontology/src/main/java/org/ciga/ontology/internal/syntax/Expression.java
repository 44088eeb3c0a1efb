package org.ciga.ontology.internal.syntax;

import java.util.List;
import java.util.stream.Stream;

/** The syntax tree of a condition. Columns count from 1, and are 0 in a tree that was never text. */
public sealed interface Expression {
    /** {@code true} or {@code false}. */
    record Constant(boolean value) implements Expression {
        public static final Constant TRUE = new Constant(true);
        public static final Constant FALSE = new Constant(false);
    }

    /** A class, or a boolean attribute standing alone. */
    record Named(String name, int column) implements Expression {}

    /** {@code not operand}. */
    record Not(Expression operand) implements Expression {}

    /** Operands joined by {@code and} if {@code all} must hold, else by {@code or}. */
    record Junction(boolean all, List<Expression> operands) implements Expression {}

    /** {@code known subject}. */
    record Known(Subject subject) implements Expression {}

    /** {@code subject operator literal}. */
    record Comparison(Subject subject, Operator operator, Literal literal) implements Expression {}

    /** {@code list some (test)}, where the test compares items; {@code contains} is short for one equality. */
    record Some(Subject list, Expression test) implements Expression {}

    /** Returns the operands of a {@code not}, {@code and} or {@code or}; other expressions have none. */
    default List<Expression> operands() {
        return this instanceof Not not ? List.of(not.operand()) : List.of();
    }

    static Expression and(List<Expression> operands) {
        return join(true, operands);
    }

    static Expression or(List<Expression> operands) {
        return join(false, operands);
    }

    /** Joins operands, merging nested junctions of the same sort and leaving out constants that change nothing. */
    static Expression join(boolean all, List<Expression> operands) {
        Expression neutral = new Constant(all);
        List<Expression> flat = operands.stream()
                .flatMap(operand -> operand instanceof Junction inner && inner.all() == all
                        ? inner.operands().stream()
                        : Stream.of(operand))
                .filter(operand -> !operand.equals(neutral))
                .distinct()
                .toList();
        if (flat.isEmpty()) {
            return neutral;
        }
        return flat.size() == 1 ? flat.get(0) : new Junction(all, flat);
    }
}
