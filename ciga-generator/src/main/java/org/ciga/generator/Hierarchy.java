package org.ciga.generator;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Schema;

/** The classes under the CIGA roots, as Java can have them: equivalent classes form a chain, and no cycle. */
final class Hierarchy {
    static final String OBJECT = "urn:ciga:core#Object";

    private final Concept anyObject;
    private final List<Concept> classes;
    private final Map<Concept, List<Concept>> supertypes = new HashMap<>();
    private final Map<Condition, Concept> referents = new HashMap<>();

    Hierarchy(Schema schema) {
        anyObject = schema.concept(OBJECT);
        classes = schema.concepts().stream().filter(Hierarchy::isGenerated).toList();
    }

    /** In schema order. */
    List<Concept> classes() {
        return classes;
    }

    /** Each class comes after its supertypes. */
    List<Concept> topDown() {
        Map<Concept, Integer> depths = new HashMap<>();
        classes.forEach(concept -> depths.put(concept, concept.ancestors().size()));
        return classes.stream().sorted(Comparator.comparing(depths::get)).toList();
    }

    /** The classes whose interfaces the class's own extends. */
    List<Concept> supertypes(Concept concept) {
        return supertypes.computeIfAbsent(concept, any -> {
            List<Concept> above = concept.ancestors().stream()
                    .filter(ancestor -> isGenerated(ancestor) && isAbove(ancestor, concept))
                    .toList();
            return above.stream()
                    .filter(ancestor -> above.stream().noneMatch(other -> isAbove(ancestor, other)))
                    .toList();
        });
    }

    /**
     * The most specific class that every object which could suit a reference is sure to have. For a defined class that
     * lies above it, since whether an object meets the definition is known only when the action starts.
     */
    Concept referent(Attribute reference) {
        return referents.computeIfAbsent(reference.referent(), this::commonClass);
    }

    private Concept commonClass(Condition referent) {
        List<Concept> suiting = classes.stream()
                .filter(concept -> concept.kind() == Concept.Kind.OBJECT)
                .filter(concept -> referent.evaluate(concept) != Condition.Truth.FALSE)
                .toList();
        if (suiting.isEmpty()) {
            return anyObject;
        }
        Set<Concept> common = new LinkedHashSet<>(List.of(suiting.get(0)));
        common.addAll(suiting.get(0).ancestors());
        common.removeIf(above -> !isGenerated(above) || !suiting.stream().allMatch(concept -> concept.isA(above)));
        return common.stream()
                .filter(above -> common.stream().noneMatch(other -> other.isA(above) && !above.isA(other)))
                .min(Comparator.comparingInt(Concept::index))
                .orElseThrow();
    }

    private static boolean isGenerated(Concept concept) {
        return concept.kind() != Concept.Kind.OTHER;
    }

    private static boolean isAbove(Concept upper, Concept lower) {
        return lower.isA(upper) && (!upper.isA(lower) || upper.index() < lower.index());
    }
}
