package org.ciga.ontology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A seeded ontology in functional syntax, whose defined classes use every construct that CIGA claims to understand. */
final class RandomWorld {
    /** An object with all its values, and the axioms that say so and rule out everything else. */
    record Described(String className, Map<String, Object> values, String axioms) {}

    private record Property(String name, String domain, String range, boolean list, List<Object> values) {
        boolean isObjectProperty() {
            return range.startsWith(":");
        }

        String family() {
            return isObjectProperty() ? "Object" : "Data";
        }

        String literal(Object value) {
            if (isObjectProperty()) {
                return ":" + value;
            }
            return '"' + value.toString() + '"' + (value instanceof String ? "" : "^^" + range);
        }
    }

    private static final int DEFINITIONS = 6;
    private static final List<String> CLASSES = List.of("Item", "Crate", "Chest", "Barrel", "Ghost");
    private static final Map<String, String> PARENTS = Map.of("Crate", "Item", "Chest", "Crate", "Barrel", "Item");
    private static final List<String> FACETS = List.of("minInclusive", "minExclusive", "maxInclusive", "maxExclusive");
    private static final List<Property> PROPERTIES = List.of(
            new Property("weight", "Item", "xsd:float", false, List.of(-1.5f, 0.1f, 0.3f, 2f)),
            new Property("price", "Crate", "xsd:double", false, List.of(0.1, 0.3, 1e9)),
            new Property("dents", "Item", "xsd:nonNegativeInteger", false, List.of(0, 1, 2, 7)),
            new Property("sealed", "Crate", "xsd:boolean", false, List.of(true, false)),
            new Property("label", "Item", "xsd:string", false, List.of("", "none", "this way up")),
            new Property(
                    "wood",
                    "Item",
                    "DataOneOf(\"oak\" \"dark pine\" \"true\")",
                    false,
                    List.of("oak", "dark pine", "true")),
            new Property("scores", "Item", "xsd:int", true, List.of(-3, 0, 4, 5)),
            new Property("tags", "Crate", "xsd:string", true, List.of("wet", "old", "hot")),
            new Property("metal", "Item", ":Metal", false, List.of("tin", "gold", "iron")),
            new Property("restsOn", "Item", ":Item", false, List.of("pallet", "shelf")),
            new Property("holds", "Crate", ":Item", true, List.of("pallet", "shelf", "box")));

    private final Random random;
    private final List<String> defined = new ArrayList<>();
    private final StringBuilder axioms = new StringBuilder("""
            Prefix(:=<urn:test:game#>) Prefix(ciga:=<urn:ciga:core#>) Ontology(<urn:test:game>
            SubClassOf(:Item ciga:Object) SubClassOf(:Ghost ciga:Object)
            EquivalentClasses(:Metal ObjectOneOf(:tin :gold :iron))
            """);

    RandomWorld(long seed) {
        // The first draws of neighbouring seeds are alike.
        random = new Random(new Random(seed).nextLong());
        new TreeMap<>(PARENTS)
                .forEach((child, parent) -> axioms.append("SubClassOf(:%s :%s)\n".formatted(child, parent)));
        for (Property p : PROPERTIES) {
            axioms.append(
                            "Declaration(%1$sProperty(:%2$s)) %1$sPropertyDomain(:%2$s :%3$s) %1$sPropertyRange(:%2$s %4$s)"
                                    .formatted(p.family(), p.name(), p.domain(), p.range()))
                    .append(" AnnotationAssertion(ciga:list :%s \"%s\")\n".formatted(p.name(), p.list()));
        }
        for (int i = 0; i < DEFINITIONS; i++) {
            axioms.append("Declaration(Class(:D%1$d)) EquivalentClasses(:D%1$d %2$s)\n"
                    .formatted(i, classExpression(i % 3 + 1)));
            defined.add("D" + i);
        }
    }

    List<String> definedClasses() {
        return defined;
    }

    String ontology(String moreAxioms) {
        return axioms + moreAxioms + ")";
    }

    /** Describes the individual {@code :it}. */
    Described object() {
        String type = pick(CLASSES);
        Map<String, Object> values = new TreeMap<>();
        List<String> facts = new ArrayList<>();
        CLASSES.forEach(other -> facts.add((isA(type, other) ? ":%s" : "ObjectComplementOf(:%s)").formatted(other)));
        for (Property p : PROPERTIES) {
            boolean has = isA(type, p.domain());
            int least = has && !p.list() && !p.range().equals(":Item") ? 1 : 0;
            List<Object> own = some(p, least, !has ? 0 : p.list() ? 3 : 1);
            own.forEach(value -> facts.add("%sHasValue(:%s %s)".formatted(p.family(), p.name(), p.literal(value))));
            facts.add("%sMaxCardinality(%d :%s)".formatted(p.family(), own.size(), p.name()));
            if (has) {
                values.put(p.name(), p.list() ? own : own.isEmpty() ? None.NONE : own.get(0));
            }
        }
        return new Described(
                type,
                values,
                "DifferentIndividuals(:it :tin :gold :iron :pallet :shelf :box)\n"
                        + facts.stream()
                                .map(fact -> "ClassAssertion(" + fact + " :it)\n")
                                .collect(Collectors.joining()));
    }

    private static boolean isA(String type, String other) {
        return type.equals(other) || (PARENTS.containsKey(type) && isA(PARENTS.get(type), other));
    }

    private String classExpression(int depth) {
        return switch (depth == 0 ? 3 + random.nextInt(5) : random.nextInt(6)) {
            case 0, 1, 2 -> combined("Object", () -> classExpression(depth - 1));
            case 3 ->
                random.nextInt(12) == 0
                        ? pick(List.of("owl:Thing", "owl:Nothing"))
                        : ":" + pick(defined.isEmpty() || random.nextBoolean() ? CLASSES : defined);
            default -> restriction(pick(PROPERTIES));
        };
    }

    private String combined(String family, Supplier<String> operand) {
        String form = pick(List.of("IntersectionOf", "UnionOf", "ComplementOf"));
        String first = operand.get();
        String second = operand.get();
        // OWL wants two operands that differ.
        return form.equals("ComplementOf") || first.equals(second)
                ? family + "ComplementOf(" + first + ")"
                : family + form + "(" + first + " " + second + ")";
    }

    private String restriction(Property p) {
        String bound = pick(List.of("Min", "Max", "Exact")) + "Cardinality(";
        // The items of a list are counted by what they are only as far as "one" or "none".
        int qualifiedCount = !p.list() ? random.nextInt(3) : bound.startsWith("Min") ? 1 : 0;
        return p.family()
                + switch (random.nextInt(6)) {
                    case 0, 1 -> "SomeValuesFrom(:" + p.name() + " " + filler(p, 2) + ")";
                    case 2 -> "AllValuesFrom(:" + p.name() + " " + filler(p, 2) + ")";
                    case 3 -> "HasValue(:" + p.name() + " " + p.literal(pick(p.values())) + ")";
                    case 4 -> bound + random.nextInt(4) + " :" + p.name() + ")";
                    default -> bound + qualifiedCount + " :" + p.name() + " " + filler(p, 1) + ")";
                };
    }

    private String filler(Property p, int depth) {
        int choice = random.nextInt(8);
        if (choice < 2 && depth > 0) {
            return combined(p.family(), () -> filler(p, depth - 1));
        }
        if (choice == 2) {
            return random.nextBoolean() ? p.range() : p.isObjectProperty() ? "owl:Thing" : "rdfs:Literal";
        }
        if (choice > 3 && p.values().get(0) instanceof Number) {
            // A lower and an upper bound are drawn in order, as bounds that cross are refused.
            int low = random.nextInt(p.values().size() - 1);
            String lower = " xsd:" + FACETS.get(random.nextInt(2)) + " "
                    + p.literal(p.values().get(low));
            String upper = " xsd:" + FACETS.get(2 + random.nextInt(2)) + " "
                    + p.literal(p.values().get(low + 1));
            return "DatatypeRestriction(" + p.range() + pick(List.of(lower, upper, lower + upper)) + ")";
        }
        return some(p, 1, 2).stream().map(p::literal).collect(Collectors.joining(" ", p.family() + "OneOf(", ")"));
    }

    private List<Object> some(Property p, int least, int most) {
        List<Object> values = new ArrayList<>(p.values());
        Collections.shuffle(values, random);
        return values.subList(0, least + random.nextInt(most - least + 1));
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
