package org.ciga.ontology;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Subject;

/**
 * Compares a condition of an older schema with one of a newer, whatever their terms are called and in whatever order
 * their operands stand. It errs on the safe side: what it cannot show to hold, it denies.
 */
final class Meanings {
    private final Schema older;
    private final Schema newer;
    private final Map<Schema, Map<String, String>> propertyIris = new HashMap<>();

    Meanings(Schema older, Schema newer) {
        this.older = older;
        this.newer = newer;
        for (Schema schema : List.of(older, newer)) {
            Map<String, String> iris = new HashMap<>();
            schema.concepts()
                    .forEach(concept ->
                            concept.attributes().forEach(attribute -> iris.put(attribute.name(), attribute.iri())));
            propertyIris.put(schema, iris);
        }
    }

    boolean areSame(Condition was, Condition now) {
        return isWithin(was, now) && encloses(was, now);
    }

    /** Tells whether all that met the old condition meets the new. */
    boolean isWithin(Condition was, Condition now) {
        return implies(byIri(was.expression(), older), byIri(now.expression(), newer), newer);
    }

    /** Tells whether all that meets the new condition met the old. */
    boolean encloses(Condition was, Condition now) {
        return implies(byIri(now.expression(), newer), byIri(was.expression(), older), older);
    }

    private static boolean implies(Expression a, Expression b, Schema classes) {
        if (b.equals(Expression.Constant.TRUE) || ConditionPrinter.print(a).equals(ConditionPrinter.print(b))) {
            return true;
        }
        if (a instanceof Expression.Junction any && !any.all()) {
            return any.operands().stream().allMatch(each -> implies(each, b, classes));
        }
        if (b instanceof Expression.Junction junction) {
            Predicate<Expression> follows = each -> implies(a, each, classes);
            return junction.all()
                    ? junction.operands().stream().allMatch(follows)
                    : junction.operands().stream().anyMatch(follows);
        }
        if (a instanceof Expression.Junction all) {
            return all.operands().stream().anyMatch(each -> implies(each, b, classes));
        }
        return a instanceof Expression.Named below
                && b instanceof Expression.Named above
                && classes.findConcept(below.name())
                        .flatMap(sub -> classes.findConcept(above.name()).filter(sub::isA))
                        .isPresent();
    }

    private Expression byIri(Expression expression, Schema schema) {
        if (expression instanceof Expression.Named named) {
            return new Expression.Named(
                    schema.findConcept(named.name())
                            .map(Concept::iri)
                            .orElseGet(() -> propertyIri(named.name(), schema)),
                    0);
        }
        if (expression instanceof Expression.Not not) {
            return new Expression.Not(byIri(not.operand(), schema));
        }
        if (expression instanceof Expression.Junction junction) {
            return new Expression.Junction(
                    junction.all(),
                    junction.operands().stream()
                            .map(operand -> byIri(operand, schema))
                            .sorted(Comparator.comparing(ConditionPrinter::print))
                            .toList());
        }
        if (expression instanceof Expression.Known known) {
            return new Expression.Known(byIri(known.subject(), schema));
        }
        if (expression instanceof Expression.Comparison test) {
            return new Expression.Comparison(byIri(test.subject(), schema), test.operator(), test.literal());
        }
        return expression instanceof Expression.Some some
                ? new Expression.Some(byIri(some.list(), schema), byIri(some.test(), schema))
                : expression;
    }

    private Subject byIri(Subject subject, Schema schema) {
        return new Subject(propertyIri(subject.attribute(), schema), subject.part(), 0);
    }

    private String propertyIri(String name, Schema schema) {
        return propertyIris.getOrDefault(schema, Map.of()).getOrDefault(name, name);
    }
}
