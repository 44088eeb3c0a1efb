package org.ciga.ontology;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.ciga.ontology.internal.declared.AttributeDeclaration;
import org.ciga.ontology.internal.declared.ClassDeclaration;
import org.ciga.ontology.internal.naming.Names;
import org.ciga.ontology.internal.naming.Spelling;
import org.ciga.ontology.internal.syntax.ConditionPrinter;
import org.ciga.ontology.internal.syntax.Expression;
import org.ciga.ontology.internal.syntax.Subject;
import org.jspecify.annotations.Nullable;

/** The parts of a schema's classes that point at other classes, and so are built once all the classes exist. */
final class Links {
    record OfClass(
            List<Concept> children,
            Optional<Condition> definition,
            Condition membership,
            List<Affordance> affordances,
            List<Slot> slots) {}

    private static final int RECENT_CONDITIONS = 256;
    private static final int RECENT_CHARS = 512;

    private final Schema schema;
    private final TypeCheck typeCheck;
    private final Definitions definitions;
    private final Map<String, Condition> declaredConditions = new HashMap<>();
    /** Minds ask the same few questions in every tick, and a crowd's bodies all have the same subscriptions. */
    private final Map<String, Condition> recentConditions = new ConcurrentHashMap<>();

    private final List<OfClass> byClass;

    /** Links the classes. A faulty condition is reported and left out, and then the schema must not be used. */
    Links(Schema schema, Names<Concept> names, BiConsumer<Concept, String> errors) {
        this.schema = schema;
        List<Attribute> distinct = distinctAttributes(schema.concepts());
        typeCheck = new TypeCheck(distinct, names);
        Map<Concept, Expression> defined = new LinkedHashMap<>();
        Map<String, List<Concept>> children = new HashMap<>();
        for (Concept concept : schema.concepts()) {
            concept.declared()
                    .definition()
                    .ifPresent(text -> defined.put(concept, check(concept, "definition", text, errors)));
            for (String parent : concept.declared().parents()) {
                children.computeIfAbsent(parent, any -> new ArrayList<>()).add(concept);
            }
        }
        definitions = new Definitions(
                names,
                schema.hierarchy(),
                schema.concepts(),
                defined,
                (concept, fault) -> errors.accept(concept, "the definition of " + concept + " " + fault));
        distinct.forEach(attribute ->
                declare(attribute.owner(), "restriction", attribute.declared().referent(), errors));
        byClass = schema.concepts().stream()
                .map(concept ->
                        link(concept, children.getOrDefault(concept.name(), List.of()), defined.get(concept), errors))
                .toList();
    }

    Definitions definitions() {
        return definitions;
    }

    /** Returns one attribute for each way in which a property applies to some class, that of the highest class first. */
    List<Attribute> usesOf(String property) {
        return typeCheck.usesOf(new Subject(property, Subject.Part.VALUE, 0));
    }

    OfClass of(Concept concept) {
        return byClass.get(concept.index());
    }

    /** Returns the schema's own instance of a condition if it has one, and otherwise compiles it. */
    Condition condition(String text) {
        Condition known = declaredConditions.getOrDefault(text, recentConditions.get(text));
        if (known != null) {
            return known;
        }
        Condition compiled = new Condition(schema, definitions, text, typeCheck.check(text));
        if (text.length() <= RECENT_CHARS) {
            if (recentConditions.size() >= RECENT_CONDITIONS) {
                recentConditions.clear();
            }
            recentConditions.put(text, compiled);
        }
        return compiled;
    }

    /** Most attributes are inherited unchanged, and classes often share the whole list, so few need looking at. */
    private List<Attribute> distinctAttributes(List<Concept> concepts) {
        Set<Object> met = Collections.newSetFromMap(new IdentityHashMap<>());
        Set<AttributeDeclaration> different = new HashSet<>();
        List<Attribute> distinct = new ArrayList<>();
        List<Concept> highestFirst = new ArrayList<>(concepts);
        highestFirst.sort(Comparator.comparingInt(concept -> schema.hierarchy().depth(concept.name())));
        for (Concept concept : highestFirst) {
            List<AttributeDeclaration> attributes = concept.declared().attributes();
            if (met.add(attributes)) {
                for (int i = 0; i < attributes.size(); i++) {
                    if (met.add(attributes.get(i)) && different.add(attributes.get(i))) {
                        distinct.add(concept.newAttribute(i));
                    }
                }
            }
        }
        return distinct;
    }

    private OfClass link(
            Concept concept,
            List<Concept> children,
            @Nullable Expression definition,
            BiConsumer<Concept, String> errors) {
        ClassDeclaration declared = concept.declared();

        return new OfClass(
                List.copyOf(children),
                declared.definition()
                        .map(text -> new Condition(schema, definitions, text, Objects.requireNonNull(definition))),
                new Condition(
                        schema,
                        definitions,
                        ConditionPrinter.name(concept.name()),
                        new Expression.Named(concept.name(), 0)),
                declared.affordances().stream()
                        .map(afforded -> new Affordance(
                                schema.concept(afforded.action()),
                                declare(concept, "affordance", afforded.condition(), errors)))
                        .toList(),
                declared.traits().slots().stream().map(this::slot).toList());
    }

    private Slot slot(ClassDeclaration.Place place) {
        return new Slot(
                place.name(),
                vector(place.offset()),
                vector(place.facing()),
                place.action().map(schema::concept));
    }

    private static Vec3 vector(List<Double> components) {
        return new Vec3(components.get(0), components.get(1), components.get(2));
    }

    private Condition declare(Concept concept, String role, String text, BiConsumer<Concept, String> errors) {
        return declaredConditions.computeIfAbsent(
                text, any -> new Condition(schema, definitions, text, check(concept, role, text, errors)));
    }

    private Expression check(Concept concept, String role, String text, BiConsumer<Concept, String> errors) {
        try {
            return typeCheck.check(text);
        } catch (IllegalArgumentException e) {
            errors.accept(
                    concept, "in the " + role + " " + Spelling.quote(text) + " of " + concept + ", " + e.getMessage());
            return Expression.Constant.FALSE;
        }
    }
}
