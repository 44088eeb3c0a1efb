package org.ciga.ontology;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.ciga.ontology.Condition.Truth;
import org.ciga.ontology.internal.declared.Bound;
import org.ciga.ontology.internal.declared.Datatype;
import org.ciga.ontology.internal.declared.ValueSpace;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Literal;
import org.ciga.ontology.internal.syntax.Subject;
import org.jspecify.annotations.Nullable;

/**
 * Searches for values that meet a condition. It tries every choice and, for a number, those at and beside each constant
 * and bound. Text, references, vectors, lists and the distance stay unknown. In doubt it says that there are some.
 */
final class Witnesses {
    private static final int MOST_TRIES = 2000;

    private final Schema schema;
    private final Expression condition;
    private final Map<String, Set<BigDecimal>> constantsByAttribute = new LinkedHashMap<>();
    private final Set<String> expanded = new HashSet<>();
    private boolean asksWhatIsKnown;
    private int tries;

    Witnesses(Schema schema, Expression condition) {
        this.schema = schema;
        this.condition = condition;
        gather(condition);
    }

    /** Returns the attribute that a single test reads. */
    static Optional<String> attributeOf(Expression test) {
        Subject subject = Subject.ITEM;
        if (test instanceof Expression.Comparison comparison) {
            subject = comparison.subject();
        } else if (test instanceof Expression.Known known) {
            subject = known.subject();
        } else if (test instanceof Expression.Some some) {
            subject = some.list();
        }
        return Optional.of(subject.attribute()).filter(name -> !name.isEmpty());
    }

    boolean existIn(Concept type) {
        Check check = new CheckCompiler(schema.links().definitions(), type).compile(condition);
        if (check instanceof Check.Fixed || asksWhatIsKnown) {
            return !check.equals(Check.FALSE);
        }
        List<Attribute> tested = constantsByAttribute.keySet().stream()
                .flatMap(name -> type.findAttribute(name).stream())
                .filter(attribute ->
                        !attribute.isList() && !valuesToTry(attribute).isEmpty())
                .toList();
        return search(check, type, tested, new Object[type.attributes().size()]);
    }

    private boolean search(Check check, Concept type, List<Attribute> open, @Nullable Object[] values) {
        Truth truth = check.evaluate(Term.ofCanonical(type, values));
        if (truth != Truth.UNKNOWN || open.isEmpty() || ++tries > MOST_TRIES) {
            return truth != Truth.FALSE;
        }
        Attribute next = open.get(0);
        for (Object value : valuesToTry(next)) {
            values[next.index()] = value;
            if (search(check, type, open.subList(1, open.size()), values)) {
                return true;
            }
        }
        values[next.index()] = null;
        return false;
    }

    private List<Object> valuesToTry(Attribute attribute) {
        ValueSpace space = attribute.declared().values();
        Stream<Object> values = space.type() == Datatype.BOOLEAN ? Stream.of(true, false) : space.choices().stream();
        if (space.type().isNumber() && space.choices().isEmpty()) {
            Stream<BigDecimal> bounds =
                    Stream.of(space.min(), space.max()).filter(Objects::nonNull).map(Bound::value);
            values = Stream.concat(constantsByAttribute.getOrDefault(attribute.name(), Set.of()).stream(), bounds)
                    .flatMap(number -> around(number, space.type()));
        }
        return values.map(attribute.rule()::canonical)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static Stream<Object> around(BigDecimal number, Datatype type) {
        if (type == Datatype.INTEGER) {
            BigDecimal whole = Bound.tidy(number).setScale(0, RoundingMode.FLOOR);
            return Stream.of(whole.subtract(BigDecimal.ONE), whole, whole.add(BigDecimal.ONE));
        }
        float narrow = number.floatValue();
        double wide = number.doubleValue();
        return type == Datatype.FLOAT
                ? Stream.of(Math.nextDown(narrow), narrow, Math.nextUp(narrow))
                : Stream.of(Math.nextDown(wide), wide, Math.nextUp(wide));
    }

    private void gather(Expression expression) {
        asksWhatIsKnown |= expression instanceof Expression.Known;
        if (expression instanceof Expression.Named named && expanded.add(named.name())) {
            schema.links().definitions().waysInto(schema.concept(named.name())).forEach(this::gather);
        } else if (expression instanceof Expression.Comparison comparison
                && comparison.subject().part() == Subject.Part.VALUE) {
            Set<BigDecimal> constants =
                    constantsByAttribute.computeIfAbsent(comparison.subject().attribute(), any -> new TreeSet<>());
            if (comparison.literal().form() == Literal.Form.NUMBER) {
                constants.add(new BigDecimal(comparison.literal().text()));
            }
        }
        expression.operands().forEach(this::gather);
    }
}
