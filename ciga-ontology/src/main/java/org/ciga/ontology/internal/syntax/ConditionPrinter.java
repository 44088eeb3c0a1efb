package org.ciga.ontology.internal.syntax;

import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Collectors;

/** Turns the tree of a condition into text that parses back to it. */
public final class ConditionPrinter {
    /** An order for operands that came as a set: classes first, and then by text. */
    public static final Comparator<Expression> CANONICAL_ORDER = Comparator.comparing(
                    (Expression operand) -> !(operand instanceof Expression.Named))
            .thenComparing(ConditionPrinter::print);

    private ConditionPrinter() {}

    public static String print(Expression expression) {
        if (expression instanceof Expression.Constant constant) {
            return String.valueOf(constant.value());
        }
        if (expression instanceof Expression.Named named) {
            return name(named.name());
        }
        if (expression instanceof Expression.Not not) {
            return "not " + operand(not.operand());
        }
        if (expression instanceof Expression.Junction junction) {
            return junction.operands().stream()
                    .map(ConditionPrinter::operand)
                    .collect(Collectors.joining(junction.all() ? " and " : " or "));
        }
        if (expression instanceof Expression.Known known) {
            return "known " + subject(known.subject());
        }
        if (expression instanceof Expression.Some some) {
            return subject(some.list())
                    + (some.test() instanceof Expression.Comparison item && item.operator() == Operator.EQUAL
                            ? " contains " + literal(item.literal())
                            : " some (" + print(some.test()) + ")");
        }
        Expression.Comparison comparison = (Expression.Comparison) expression;
        return (subject(comparison.subject()) + " " + comparison.operator().symbol() + " "
                        + literal(comparison.literal()))
                .stripLeading();
    }

    /** Returns the name of a class or attribute, quoted if it must be. */
    public static String name(String name) {
        return Tokens.isPlainWord(name) ? name : quoted(name, "`");
    }

    private static String operand(Expression operand) {
        return operand instanceof Expression.Junction ? "(" + print(operand) + ")" : print(operand);
    }

    private static String subject(Subject subject) {
        return switch (subject.part()) {
            case ITEM -> "";
            case DISTANCE -> "distance";
            case VALUE -> name(subject.attribute());
            case X, Y, Z, COUNT ->
                name(subject.attribute()) + "." + subject.part().name().toLowerCase(Locale.ROOT);
        };
    }

    private static String literal(Literal literal) {
        return switch (literal.form()) {
            case QUOTED -> quoted(literal.text(), "\"");
            case WORD -> name(literal.text());
            case NUMBER, BOOLEAN, NONE -> literal.text();
        };
    }

    private static String quoted(String text, String quote) {
        return quote + text.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;
    }
}
