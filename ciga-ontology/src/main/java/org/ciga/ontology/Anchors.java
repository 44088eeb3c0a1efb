package org.ciga.ontology;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.ciga.ontology.internal.syntax.Expression;

/**
 * Narrows down the classes whose members can meet a condition, so that loading need not try every condition on every
 * class. Whatever meets it has a class under one of its anchors.
 */
final class Anchors {
    private final Schema schema;
    private final Map<Concept, Optional<Set<Concept>>> byClass = new HashMap<>();

    Anchors(Schema schema) {
        this.schema = schema;
    }

    /** Returns nothing if the condition names no class that narrows them down. */
    Optional<Set<Concept>> of(Expression expression) {
        if (expression instanceof Expression.Named named) {
            return ofClass(schema.concept(named.name()));
        }
        if (!(expression instanceof Expression.Junction junction)) {
            return Optional.empty();
        }
        return junction.all()
                ? junction.operands().stream()
                        .flatMap(operand -> of(operand).stream())
                        .max(Comparator.comparingInt(this::leastDepth))
                : union(junction.operands());
    }

    /** Tells whether a class that may meet the condition passes a test. It tries the anchors first. */
    boolean anyClass(Expression expression, Predicate<Concept> test) {
        Optional<Set<Concept>> anchors = of(expression);
        if (anchors.isEmpty()) {
            return schema.concepts().stream().anyMatch(test);
        }
        Set<Concept> seen = new HashSet<>(anchors.get());
        Deque<Concept> untried = new ArrayDeque<>(anchors.get());
        while (!untried.isEmpty()) {
            Concept type = untried.remove();
            if (test.test(type)) {
                return true;
            }
            type.children().stream().filter(seen::add).forEach(untried::add);
        }
        return false;
    }

    private Optional<Set<Concept>> ofClass(Concept concept) {
        if (!byClass.containsKey(concept)) {
            Optional<Set<Concept>> anchors = union(schema.links().definitions().waysInto(concept));
            anchors.ifPresent(others -> others.add(concept));
            byClass.put(concept, anchors);
        }
        return Objects.requireNonNull(byClass.get(concept));
    }

    private Optional<Set<Concept>> union(List<Expression> alternatives) {
        Set<Concept> all = new LinkedHashSet<>();
        for (Expression alternative : alternatives) {
            Optional<Set<Concept>> anchors = of(alternative);
            if (anchors.isEmpty()) {
                return anchors;
            }
            all.addAll(anchors.get());
        }
        return Optional.of(all);
    }

    private int leastDepth(Set<Concept> anchors) {
        return anchors.stream()
                .mapToInt(anchor -> schema.hierarchy().depth(anchor.name()))
                .min()
                .orElse(0);
    }
}
