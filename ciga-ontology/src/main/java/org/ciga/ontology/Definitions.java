package org.ciga.ontology;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ciga.ontology.internal.declared.Hierarchy;
import org.ciga.ontology.internal.naming.Names;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Subject;

/**
 * The ways in which something can come to belong to a class that its own class does not lie under: by meeting the
 * definition of that class, or of one under it. Immutable once built.
 */
final class Definitions {
    private static final int MAX_DEPTH = 256;
    private static final int MAX_TESTS = 100_000;

    private record Way(Concept defined, Expression definition) {}

    /** The measure of an expression once every defined class in it is expanded. */
    private record Extent(long tests, int depth, boolean usesDistance) {
        static final Extent LEAF = new Extent(1, 1, false);

        Extent around(Extent inner) {
            return new Extent(
                    tests + inner.tests, Math.max(depth, inner.depth + 1), usesDistance || inner.usesDistance);
        }
    }

    private final Names<Concept> concepts;
    private final Map<Concept, Expression> definitions;
    private final Map<Concept, List<Way>> ways = new HashMap<>();
    private final Map<Concept, Extent> extents = new HashMap<>();

    /** Takes type-checked definitions, and reports those that are circular or expand too far. */
    Definitions(
            Names<Concept> concepts,
            Hierarchy hierarchy,
            List<Concept> all,
            Map<Concept, Expression> definitions,
            BiConsumer<Concept, String> errors) {
        this.concepts = concepts;
        this.definitions = definitions;
        definitions.forEach((defined, definition) -> {
            // A definition that demands membership of a class is no way into it, nor into any above it.
            Predicate<String> open = name -> !demands(definition, concept(name), hierarchy);
            for (String name : hierarchy.lineage(defined.name(), open)) {
                if (open.test(name) && !isRoot(concept(name))) {
                    ways.computeIfAbsent(concept(name), any -> new ArrayList<>())
                            .add(new Way(defined, definition));
                }
            }
        });
        all.forEach(concept -> measure(concept, new ArrayList<>(), 0, errors));
    }

    /** Returns the definitions by which something of this kind joins a class. */
    List<Expression> waysInto(Concept concept, Concept.Kind kind) {
        return ways.getOrDefault(concept, List.of()).stream()
                .filter(way -> way.defined().kind() == kind || way.defined().kind() == Concept.Kind.OTHER)
                .map(Way::definition)
                .toList();
    }

    /** Returns the definitions by which anything joins a class. */
    List<Expression> waysInto(Concept concept) {
        return ways.getOrDefault(concept, List.of()).stream()
                .map(Way::definition)
                .toList();
    }

    boolean usesDistance(Expression expression) {
        return extentOf(expression, 0, (concept, depth) -> extents.getOrDefault(concept, Extent.LEAF))
                .usesDistance();
    }

    private static boolean isRoot(Concept concept) {
        return concept.iri().equals(concept.declared().root().iri());
    }

    private boolean demands(Expression expression, Concept concept, Hierarchy hierarchy) {
        if (expression instanceof Expression.Junction junction) {
            Predicate<Expression> demanding = operand -> demands(operand, concept, hierarchy);
            return junction.all()
                    ? junction.operands().stream().anyMatch(demanding)
                    : junction.operands().stream().allMatch(demanding);
        }
        return expression instanceof Expression.Named named && hierarchy.isA(named.name(), concept.name());
    }

    private Extent measure(Concept concept, List<Concept> path, int depth, BiConsumer<Concept, String> errors) {
        Extent known = extents.get(concept);
        if (known != null) {
            return known;
        }
        int start = path.indexOf(concept);
        if (start >= 0) {
            String circle = path.subList(start, path.size()).stream()
                    .map(step -> step + " -> ")
                    .collect(Collectors.joining());
            return refuse(concept, "is circular: " + circle + concept, errors);
        }
        if (depth > MAX_DEPTH) {
            return refuse(path.get(0), "nests more than " + MAX_DEPTH + " deep once expanded", errors);
        }
        Extent extent = Extent.LEAF;
        for (Way way : dependencies(concept)) {
            List<Concept> longer = new ArrayList<>(path);
            Stream.of(concept, way.defined()).distinct().forEach(longer::add);
            extent = extent.around(
                    extentOf(way.definition(), depth + 1, (named, at) -> measure(named, longer, at, errors)));
        }
        if (extent.depth() > MAX_DEPTH || extent.tests() > MAX_TESTS) {
            return refuse(
                    concept, "has more than " + MAX_TESTS + " tests or " + MAX_DEPTH + " levels once expanded", errors);
        }
        extents.put(concept, extent);
        return extent;
    }

    /** Adds the class's own definition even where it is no way in, so that one in terms of itself is caught. */
    private List<Way> dependencies(Concept concept) {
        List<Way> found = new ArrayList<>(ways.getOrDefault(concept, List.of()));
        Expression own = definitions.get(concept);
        if (own != null && !isCovering(own) && found.stream().noneMatch(way -> way.defined() == concept)) {
            found.add(new Way(concept, own));
        }
        return found;
    }

    /** Tells a plain union of classes, whose members may well be defined in terms of the union. */
    static boolean isCovering(Expression definition) {
        return definition instanceof Expression.Junction junction
                && !junction.all()
                && junction.operands().stream().allMatch(Expression.Named.class::isInstance);
    }

    private Extent refuse(Concept concept, String fault, BiConsumer<Concept, String> errors) {
        errors.accept(concept, fault);
        ways.remove(concept);
        extents.put(concept, Extent.LEAF);
        return Extent.LEAF;
    }

    private Extent extentOf(Expression expression, int depth, BiFunction<Concept, Integer, Extent> ofClass) {
        if (expression instanceof Expression.Named named) {
            return ofClass.apply(concept(named.name()), depth);
        }
        Subject subject = Subject.ITEM;
        if (expression instanceof Expression.Comparison comparison) {
            subject = comparison.subject();
        } else if (expression instanceof Expression.Known known) {
            subject = known.subject();
        }
        Extent extent = new Extent(1, 1, subject.part() == Subject.Part.DISTANCE);
        for (Expression operand : expression.operands()) {
            extent = extent.around(extentOf(operand, depth + 1, ofClass));
        }
        return extent;
    }

    private Concept concept(String name) {
        return Objects.requireNonNull(concepts.find(name));
    }
}
