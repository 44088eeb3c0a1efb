package org.ciga.ontology.internal.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.syntax.Subject.Part;
import org.ciga.ontology.internal.syntax.Tokens.Sort;
import org.ciga.ontology.internal.syntax.Tokens.Token;
import org.jspecify.annotations.Nullable;

/** Turns the text of a condition into its tree, by recursive descent. */
public final class ConditionParser {
    private static final int MAX_LENGTH = 16_384;
    private static final int MAX_NESTING = 64;

    private final Tokens tokens;
    private Token next;
    private int nesting;

    private ConditionParser(String text) {
        tokens = new Tokens(text);
        next = tokens.next();
    }

    /** Parses a condition, or throws an {@link IllegalArgumentException} that names the column. */
    public static Expression parse(String text) {
        if (text.length() > MAX_LENGTH) {
            throw error(MAX_LENGTH + 1, "a condition has at most " + MAX_LENGTH + " characters");
        }
        ConditionParser parser = new ConditionParser(text);
        Expression whole = parser.next.sort() == Sort.END ? Expression.Constant.TRUE : parser.anyOf(parser::test);
        if (parser.next.sort() != Sort.END) {
            throw parser.expected("'and', 'or' or the end");
        }
        return whole;
    }

    /** Returns the exception for a fault at a column of a condition. */
    public static IllegalArgumentException error(int column, String fault) {
        return new IllegalArgumentException("column " + column + ": " + fault);
    }

    private Expression anyOf(Supplier<Expression> leaf) {
        return Expression.or(separatedBy("or", () -> Expression.and(separatedBy("and", () -> operand(leaf)))));
    }

    private List<Expression> separatedBy(String keyword, Supplier<Expression> operand) {
        List<Expression> operands = new ArrayList<>();
        do {
            operands.add(operand.get());
        } while (skip(keyword));
        return operands;
    }

    private Expression operand(Supplier<Expression> leaf) {
        if (!next.is("not") && !next.is("(")) {
            return leaf.get();
        }
        if (++nesting > MAX_NESTING) {
            throw error(next.column(), "a condition nests at most " + MAX_NESTING + " deep");
        }
        Expression inner;
        if (take().is("not")) {
            inner = new Expression.Not(operand(leaf));
        } else {
            inner = anyOf(leaf);
            if (!skip(")")) {
                throw expected("'and', 'or' or ')'");
            }
        }
        nesting--;
        return inner;
    }

    private Expression test() {
        if (next.is("true") || next.is("false")) {
            return new Expression.Constant(take().is("true"));
        }
        if (skip("known")) {
            return new Expression.Known(subject());
        }
        Subject subject = subject();
        if (subject.part() != Part.VALUE || operatorAhead() != null) {
            return comparison(subject);
        }
        if (skip("contains")) {
            return new Expression.Some(subject, new Expression.Comparison(Subject.ITEM, Operator.EQUAL, literal()));
        }
        if (skip("some")) {
            return new Expression.Some(subject, operand(() -> comparison(Subject.ITEM)));
        }
        return new Expression.Named(subject.attribute(), subject.column());
    }

    private Subject subject() {
        if (next.is("distance")) {
            return new Subject("", Part.DISTANCE, take().column());
        }
        if (!next.isName()) {
            throw expected("a class or an attribute");
        }
        Token name = take();
        if (!skip(".")) {
            return new Subject(name.text(), Part.VALUE, name.column());
        }
        Part part = switch (next.text()) {
            case "x" -> Part.X;
            case "y" -> Part.Y;
            case "z" -> Part.Z;
            case "count" -> Part.COUNT;
            default -> throw expected("x, y, z or count");
        };
        take();
        return new Subject(name.text(), part, name.column());
    }

    private Expression comparison(Subject subject) {
        Operator operator = operatorAhead();
        if (operator == null) {
            throw expected("one of < <= > >= = !=");
        }
        take();
        return new Expression.Comparison(subject, operator, literal());
    }

    private @Nullable Operator operatorAhead() {
        return Arrays.stream(Operator.values())
                .filter(operator -> next.is(operator.symbol()))
                .findFirst()
                .orElse(null);
    }

    private Literal literal() {
        Literal.Form form;
        if (next.sort() == Sort.NUMBER) {
            if (Double.isInfinite(Double.parseDouble(next.text()))) {
                throw error(next.column(), "the number is too large");
            }
            form = Literal.Form.NUMBER;
        } else if (next.sort() == Sort.STRING) {
            form = Literal.Form.QUOTED;
        } else if (next.is("true") || next.is("false")) {
            form = Literal.Form.BOOLEAN;
        } else if (next.is("none")) {
            form = Literal.Form.NONE;
        } else if (next.isName()) {
            form = Literal.Form.WORD;
        } else {
            throw expected("a value");
        }
        Token token = take();
        return new Literal(form, token.text(), token.column());
    }

    private Token take() {
        Token taken = next;
        next = tokens.next();
        return taken;
    }

    private boolean skip(String keywordOrSymbol) {
        boolean present = next.is(keywordOrSymbol);
        if (present) {
            take();
        }
        return present;
    }

    private IllegalArgumentException expected(String what) {
        String found = switch (next.sort()) {
            case END -> "the end";
            case STRING -> "the text " + Spelling.quote(next.text());
            default -> Spelling.quote(next.text());
        };
        boolean likeAName = next.sort() == Sort.WORD || next.sort() == Sort.STRING;
        return error(
                next.column(),
                "expected " + what + ", but found " + found
                        + (likeAName ? "; a name with spaces goes in `backticks`" : ""));
    }
}
