package org.ciga.ontology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ciga.ontology.Condition.Truth;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Literal;
import org.ciga.ontology.internal.syntax.Operator;
import org.ciga.ontology.internal.syntax.Subject;
import org.ciga.ontology.internal.syntax.Subject.Part;

/** Compiles type-checked expressions for one class, deciding now whatever the class alone decides. */
final class CheckCompiler {
    private final Definitions definitions;
    private final Concept type;
    private final Map<Concept, Check> memberships = new HashMap<>();

    CheckCompiler(Definitions definitions, Concept type) {
        this.definitions = definitions;
        this.type = type;
    }

    Check compile(Expression expression) {
        if (expression instanceof Expression.Constant constant) {
            return constant.value() ? Check.TRUE : Check.FALSE;
        }
        if (expression instanceof Expression.Named named) {
            return membership(type.schema().concept(named.name()));
        }
        if (expression instanceof Expression.Not not) {
            return negation(compile(not.operand()));
        }
        if (expression instanceof Expression.Junction junction) {
            return junction(junction.all() ? Truth.FALSE : Truth.TRUE, junction.operands());
        }
        if (expression instanceof Expression.Known known) {
            return known(known.subject());
        }
        if (expression instanceof Expression.Some some) {
            Attribute list = type.attributeOrNull(some.list().attribute());
            return list == null ? Check.FALSE : ofValue(list, ValueTests.some(list.type(), some.test()));
        }
        return comparison((Expression.Comparison) expression);
    }

    private Check membership(Concept concept) {
        if (type.isA(concept)) {
            return Check.TRUE;
        }
        Check check = memberships.get(concept);
        if (check == null) {
            check = junction(Truth.TRUE, definitions.waysInto(concept, type.kind()));
            memberships.put(concept, check);
        }
        return check;
    }

    private static Check negation(Check operand) {
        if (operand instanceof Check.Fixed fixed) {
            return fixed.truth() == Truth.TRUE ? Check.FALSE : Check.TRUE;
        }
        return new Check.Negation(operand, operand.reads());
    }

    private Check junction(Truth decisive, List<Expression> operands) {
        List<Check> open = new ArrayList<>();
        long reads = 0;
        for (Expression operand : operands) {
            Check check = compile(operand);
            if (!(check instanceof Check.Fixed fixed)) {
                open.add(check);
                reads |= check.reads();
            } else if (fixed.truth() == decisive) {
                return check;
            }
        }
        if (open.isEmpty()) {
            return decisive == Truth.TRUE ? Check.FALSE : Check.TRUE;
        }
        return open.size() == 1 ? open.get(0) : new Check.Junction(decisive, List.copyOf(open), reads);
    }

    private Check known(Subject subject) {
        Attribute attribute = type.attributeOrNull(subject.attribute());
        Check probe;
        if (subject.part() == Part.DISTANCE) {
            probe = ofDistance(Operator.EQUAL, 0);
        } else if (attribute == null) {
            return Check.FALSE;
        } else if (isUnboxed(attribute)) {
            probe = new Check.OfNumber(attribute, Operator.EQUAL, 0, Check.bit(attribute));
        } else {
            probe = ofValue(attribute, value -> true);
        }
        return new Check.Decidable(probe, probe.reads());
    }

    private Check comparison(Expression.Comparison comparison) {
        Part part = comparison.subject().part();
        Operator operator = comparison.operator();
        Literal literal = comparison.literal();
        if (part == Part.DISTANCE) {
            return ofDistance(operator, ValueTests.constant(ValueType.DOUBLE, literal));
        }
        Attribute attribute = type.attributeOrNull(comparison.subject().attribute());
        // One property can have different types on different classes, and a comparison suits only some of them.
        if (attribute == null || !TypeCheck.suits(comparison, attribute)) {
            return Check.FALSE;
        }
        if (part == Part.VALUE && isUnboxed(attribute)) {
            double constant = ValueTests.constant(attribute.type(), literal);
            return new Check.OfNumber(attribute, operator, constant, Check.bit(attribute));
        }
        return ofValue(attribute, ValueTests.comparison(attribute.type(), comparison));
    }

    private Check ofDistance(Operator operator, double metres) {
        return new Check.OfNumber(null, operator, metres, Check.bit(type.attributeOrNull(Core.POSITION)));
    }

    private static Check ofValue(Attribute attribute, Predicate<Object> test) {
        return new Check.OfValue(attribute, test, Check.bit(attribute));
    }

    private static boolean isUnboxed(Attribute attribute) {
        return !attribute.isList() && (attribute.type() == ValueType.FLOAT || attribute.type() == ValueType.DOUBLE);
    }
}
