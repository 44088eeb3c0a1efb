package org.ciga.jason;

import jason.asSyntax.Atom;
import jason.asSyntax.Term;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.ciga.ontology.Attribute;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Condition;
import org.ciga.ontology.Description;
import org.ciga.ontology.Schema;

/** A game's ontology as AgentSpeak spells it. Safe for any thread. */
final class Vocabulary {
    private static final int MOST_LISTED = 30;

    /** The adapter's own beliefs, signals and annotations. */
    private static final Set<String> NO_CLASS = Set.of("me", "heard", "released", "new_world", "dropped_events");

    private static final Set<String> NO_ATTRIBUTE =
            Set.of("class", "affords", "source", "deadline", "when_busy", "inherited");

    private final Schema schema;
    private final Set<String> unimplemented;
    private final Spellings classes;
    private final Spellings attributes;
    private final Map<String, Concept> concepts = new HashMap<>();
    private final Map<Attribute, Spellings> choices = new ConcurrentHashMap<>();
    private final Map<Concept, List<Concept>> candidates = new ConcurrentHashMap<>();

    static final class UnknownClass extends IllegalArgumentException {
        private static final long serialVersionUID = 1L;

        /** As the game would give it. */
        final String code;

        UnknownClass(String kind, String functor, String known) {
            super("the game has no " + kind + " " + functor + "; it has " + known);
            code = "unknown-" + kind;
        }
    }

    Vocabulary(Schema schema, Set<String> unimplemented) {
        this.unimplemented = unimplemented;
        this.schema = schema;
        List<Concept> all = schema.concepts().stream()
                .sorted(Comparator.comparing(concept -> concept.kind() == Concept.Kind.OTHER))
                .toList();
        classes = new Spellings(all.stream().map(Concept::name).toList(), NO_CLASS);
        attributes = new Spellings(
                all.stream()
                        .flatMap(concept -> concept.attributes().stream())
                        .map(Attribute::name)
                        .toList(),
                NO_ATTRIBUTE);
        all.forEach(concept -> concepts.put(functor(concept), concept));
    }

    Schema schema() {
        return schema;
    }

    String functor(Concept concept) {
        return classes.functor(concept.name());
    }

    Atom atom(Concept concept) {
        return new Atom(functor(concept));
    }

    String functor(Attribute attribute) {
        return attributes.functor(attribute.name());
    }

    /** The classes of a kind, but for actions and queries that the game has no code for. */
    List<Concept> usable(Concept.Kind kind) {
        return below(kind).stream()
                .filter(type -> !unimplemented.contains(type.name()))
                .toList();
    }

    Spellings choices(Attribute attribute) {
        return choices.computeIfAbsent(attribute, unused -> new Spellings(attribute.choices(), Set.of()));
    }

    Optional<Concept> find(String functor) {
        return Optional.ofNullable(concepts.get(functor));
    }

    Concept concept(String functor, Concept.Kind kind) {
        return find(functor)
                .filter(concept -> concept.kind() == kind)
                .orElseThrow(() -> new UnknownClass(
                        kind == Concept.Kind.OBJECT ? "class" : kind.name().toLowerCase(Locale.ROOT),
                        functor,
                        list(usable(kind).stream().map(this::functor))));
    }

    /** The classes of a kind, without its root. */
    List<Concept> below(Concept.Kind kind) {
        return schema.concepts().stream()
                .filter(concept -> concept.kind() == kind && !isRoot(concept))
                .toList();
    }

    private static boolean isRoot(Concept concept) {
        return concept.parents().stream().noneMatch(parent -> parent.kind() == concept.kind());
    }

    String attributeName(Term functor) {
        return attributes.name(functor.toString()).orElseGet(() -> Atoms.text(functor));
    }

    Optional<Attribute> findAttribute(Concept type, String functor) {
        return attributes.name(functor).flatMap(type::findAttribute);
    }

    /** The classes that something of this type is in, or may be in by its attributes. */
    List<Concept> candidates(Concept type) {
        return candidates.computeIfAbsent(
                type,
                unused -> schema.concepts().stream()
                        .filter(concept -> concept.condition().evaluate(type) != Condition.Truth.FALSE)
                        .toList());
    }

    /** The classes that it is known to be in now. */
    List<Concept> classesOf(Description thing) {
        return candidates(thing.type()).stream()
                .filter(concept -> concept.condition().test(thing))
                .toList();
    }

    /** The actions that it is known to afford now, and those above them. */
    static List<Concept> affordancesOf(Description object) {
        return object.affordances().stream()
                .flatMap(action -> Stream.concat(Stream.of(action), action.ancestors().stream()))
                .filter(action -> action.kind() == Concept.Kind.ACTION && !isRoot(action))
                .distinct()
                .toList();
    }

    /** The condition that a class stands for, or a string in the condition language. */
    String condition(Term what) {
        if (what.isString()) {
            return Atoms.text(what);
        }
        String functor = Atoms.literal(what).getFunctor();
        return find(functor)
                .orElseGet(() -> concept(functor, Concept.Kind.OBJECT))
                .condition()
                .text();
    }

    static String list(Stream<String> names) {
        List<String> first = names.limit(MOST_LISTED + 1).toList();
        return first.isEmpty()
                ? "none"
                : first.size() > MOST_LISTED
                        ? String.join(", ", first.subList(0, MOST_LISTED)) + " and more"
                        : String.join(", ", first);
    }
}
