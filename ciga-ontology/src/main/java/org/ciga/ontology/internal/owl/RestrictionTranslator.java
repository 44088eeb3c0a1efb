package org.ciga.ontology.internal.owl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Literal;
import org.ciga.ontology.internal.syntax.Operator;
import org.ciga.ontology.internal.syntax.Subject;
import org.ciga.ontology.internal.syntax.Subject.Part;

/** Says in the condition language what an OWL restriction says of one property. */
final class RestrictionTranslator {
    private final Classes classes;
    private final ValueSpaces spaces;
    private final List<Narrowing> uses;
    private final ValueSpace space;
    private final Subject attribute;
    private final boolean list;

    RestrictionTranslator(Classes classes, ValueSpaces spaces, List<Narrowing> uses) {
        if (uses.isEmpty()) {
            throw new NotUnderstood("no class has the property that it restricts");
        }
        this.classes = classes;
        this.spaces = spaces;
        list = uses.stream().anyMatch(Narrowing::isList);
        this.uses = uses.stream().filter(use -> use.isList() == list).toList();
        space = this.uses.get(0).space();
        attribute = new Subject(uses.get(0).property().name(), Part.VALUE, 0);
    }

    Expression translate(OwlExpression.Restriction restriction) {
        OwlExpression filler = restriction.filler();
        int count = restriction.count();
        return switch (restriction.quantifier()) {
            case SOME, VALUE -> atLeast(1, filler);
            case ONLY -> not(atLeast(1, new OwlExpression.Complement(filler)));
            case MIN -> atLeast(count, filler);
            case MAX -> not(atLeast(count + 1, filler));
            case EXACTLY -> join(true, List.of(atLeast(count, filler), not(atLeast(count + 1, filler))));
        };
    }

    private Expression atLeast(int count, OwlExpression filler) {
        if (count == 0) {
            return Expression.Constant.TRUE;
        }
        Expression test = test(filler, false);
        if (test.equals(Expression.Constant.FALSE) || (count > 1 && !list)) {
            return Expression.Constant.FALSE;
        }
        if (!list && space.type() == Datatype.REFERENCE) {
            Literal none = new Literal(Literal.Form.NONE, "none", 0);
            return Expression.and(List.of(new Expression.Comparison(attribute, Operator.UNEQUAL, none), test));
        }
        if (test.equals(Expression.Constant.TRUE)) {
            Subject size = new Subject(attribute.attribute(), Part.COUNT, 0);
            return new Expression.Comparison(size, Operator.AT_LEAST, Literal.of(count));
        }
        if (count > 1) {
            throw new NotUnderstood("values are not counted by what they are; use 'only' and a plain cardinality");
        }
        return list ? new Expression.Some(attribute, test) : test;
    }

    /** Negation goes down to the comparisons, so that the test stays false on a class that lacks the attribute. */
    private Expression test(OwlExpression filler, boolean negated) {
        if (filler instanceof OwlExpression.Complement complement) {
            return test(complement.operand(), !negated);
        }
        if (filler instanceof OwlExpression.Junction junction) {
            return join(
                    junction.all() != negated,
                    junction.operands().stream()
                            .map(operand -> test(operand, negated))
                            .sorted(ConditionPrinter.CANONICAL_ORDER)
                            .toList());
        }
        if (filler.isEverything() || (space.type() == Datatype.REFERENCE && isEveryReferent(filler))) {
            return new Expression.Constant(!negated);
        }
        if (space.type() == Datatype.REFERENCE && !(filler instanceof OwlExpression.OneOf)) {
            throw new NotUnderstood("a condition sees a reference's id, not the object referred to");
        }
        ValueSpace wanted = spaces.of(filler);
        ValueSpaces.requireAlike(space.type() == Datatype.REFERENCE ? ValueSpace.of(Datatype.TEXT) : space, wanted);
        if (wanted.minLength() > 0 || wanted.maxLength() < Core.MAX_SIZE) {
            throw new NotUnderstood("a condition cannot test the length of text");
        }
        return join(
                !negated,
                Stream.concat(bounds(wanted, negated), choices(wanted, negated)).toList());
    }

    private boolean isEveryReferent(OwlExpression filler) {
        return filler instanceof OwlExpression.Named named
                && (named.node().is("ciga:Object")
                        || uses.get(0).property().ranges().stream()
                                .anyMatch(range -> classes.contains(named.node())
                                        && classes.demands(
                                                range.expression(), named.node().text())));
    }

    /** Leaves out a bound that every value keeps anyway, such as that of {@code xsd:int}. */
    private Stream<Expression> bounds(ValueSpace wanted, boolean negated) {
        List<Expression> tests = new ArrayList<>();
        Bound min = wanted.min();
        Bound max = wanted.max();
        if (min != null
                && uses.stream().anyMatch(use -> !use.space().within(min, null).equals(use.space()))) {
            tests.add(
                    compare(min.exclusive() ? Operator.GREATER : Operator.AT_LEAST, Literal.of(min.value()), negated));
        }
        if (max != null
                && uses.stream().anyMatch(use -> !use.space().within(null, max).equals(use.space()))) {
            tests.add(compare(max.exclusive() ? Operator.LESS : Operator.AT_MOST, Literal.of(max.value()), negated));
        }
        return tests.stream();
    }

    private Stream<Expression> choices(ValueSpace wanted, boolean negated) {
        if (wanted.choices().isEmpty()) {
            return Stream.of();
        }
        boolean enumerated = uses.stream().allMatch(use -> use.space().type() == Datatype.ENUMERATION);
        List<Expression> tests = wanted.choices().stream()
                .filter(choice -> !enumerated
                        || uses.stream().anyMatch(use -> use.space().choices().contains(choice)))
                .map(choice -> choice instanceof String text && !enumerated
                        ? new Literal(Literal.Form.QUOTED, text, 0)
                        : Literal.of(choice))
                .map(literal -> compare(Operator.EQUAL, literal, negated))
                .toList();
        if (tests.isEmpty()) {
            throw new NotUnderstood("it asks for a value outside the property's range");
        }
        return Stream.of(Expression.join(negated, tests));
    }

    private Expression compare(Operator operator, Literal literal, boolean negated) {
        return new Expression.Comparison(
                list ? Subject.ITEM : attribute, negated ? operator.opposite() : operator, literal);
    }

    private static Expression not(Expression operand) {
        return operand instanceof Expression.Constant constant
                ? new Expression.Constant(!constant.value())
                : new Expression.Not(operand);
    }

    private static Expression join(boolean all, List<Expression> operands) {
        Expression decisive = new Expression.Constant(!all);
        return operands.contains(decisive) ? decisive : Expression.join(all, operands);
    }
}
