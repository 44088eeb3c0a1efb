package org.ciga.ontology;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.ciga.ontology.internal.declared.AttributeDeclaration;
import org.ciga.ontology.internal.declared.ClassDeclaration;
import org.ciga.ontology.internal.declared.Core;
import org.ciga.ontology.internal.declared.PropertyDeclaration;
import org.ciga.ontology.internal.naming.Names;
import org.jspecify.annotations.Nullable;

/**
 * A class of the ontology. Each schema has one instance for each of its classes, so compare them with {@code ==}.
 * Immutable, and safe to share between threads.
 */
public final class Concept {
    /** The root of the core vocabulary that a class lies under. More may be added. */
    public enum Kind {
        OBJECT,
        EVENT,
        ACTION,
        QUERY,
        ANSWER,
        /** Under no root, such as a class of an imported ontology, an enumeration or a meta-class. */
        OTHER;

        /** Whether minds give the attributes of such a class, as they do for an action or a query. */
        public boolean hasArguments() {
            return this == ACTION || this == QUERY;
        }
    }

    private final Schema schema;
    private final int index;
    private final ClassDeclaration declared;
    private final Kind kind;
    private final int senseMask;
    private final Names<PropertyDeclaration> properties;

    // Built at first use, as most classes of a large ontology are never used. Its fields are final, so it is read
    // unlocked.
    private @Nullable Own own;

    private record Own(List<Attribute> attributes, Names<Attribute> byName) {}

    Concept(Schema schema, int index, ClassDeclaration declared, Names<PropertyDeclaration> properties) {
        this.schema = schema;
        this.index = index;
        this.declared = declared;
        kind = Kind.valueOf(declared.root().name());
        senseMask = schema.maskOf(declared.traits().senses());
        this.properties = properties;
    }

    public Schema schema() {
        return schema;
    }

    /** Returns its place in {@link Schema#concepts()}. */
    public int index() {
        return index;
    }

    /** Returns the end of its IRI, or its label if that end is only an id. A name that classes share gains a prefix or the id. */
    public String name() {
        return declared.term().name();
    }

    public String iri() {
        return declared.term().iri();
    }

    public Kind kind() {
        return kind;
    }

    /** Returns its {@code rdfs:comment}, or an empty string. */
    public String description() {
        return declared.description();
    }

    /** Returns its direct superclasses, those that its definition implies among them. */
    public List<Concept> parents() {
        return declared.parents().stream().map(schema::concept).toList();
    }

    /** Returns the classes that have this one as a parent, in schema order. */
    public List<Concept> children() {
        return schema.links().of(this).children();
    }

    /** Returns all its superclasses, nearest first, without itself. */
    public List<Concept> ancestors() {
        return schema.hierarchy().lineage(name()).stream()
                .skip(1)
                .map(schema::concept)
                .toList();
    }

    /**
     * Tells, in constant time, whether it is the other class or lies under it. For what an object belongs to by its
     * current values, see {@link #condition()}.
     *
     * @throws IllegalArgumentException if the other class belongs to another schema
     */
    public boolean isA(Concept other) {
        schema.requireOwn(other);
        return schema.hierarchy().isA(index, other.index);
    }

    /** Tells whether it is {@code ciga:Embodiment} or lies under it. */
    public boolean isEmbodiment() {
        return schema.findConcept(Core.EMBODIMENT).filter(this::isA).isPresent();
    }

    /** Returns what makes something a member, if this is a defined class. */
    public Optional<Condition> definition() {
        return schema.links().of(this).definition();
    }

    /**
     * Returns the test of membership. It holds of this class and those under it, and of whatever now meets the
     * definition of one of them.
     */
    public Condition condition() {
        return schema.links().of(this).membership();
    }

    /** Returns its own and inherited attributes: those of the core vocabulary, then the others by name. */
    public List<Attribute> attributes() {
        return own().attributes();
    }

    /**
     * Returns an attribute by short name, {@code prefix:name} or IRI.
     *
     * @throws IllegalArgumentException if there is none, with the nearest name if it looks like a typo
     */
    public Attribute attribute(String name) {
        Attribute attribute = own().byName().find(name);
        if (attribute == null) {
            throw new IllegalArgumentException(name() + ": " + whyNoAttribute(name));
        }
        return attribute;
    }

    public Optional<Attribute> findAttribute(String name) {
        return Optional.ofNullable(own().byName().find(name));
    }

    /**
     * Returns a term of this class, with each value made {@linkplain Attribute#canonical canonical}. A null counts as
     * not given, except that for an optional reference it means {@link None#NONE}.
     *
     * @throws IllegalArgumentException listing every problem
     */
    public Term term(Map<String, ?> values) {
        return new TermCheck(this, values).complete();
    }

    /** Does as {@link #term} does, but lets required attributes be missing. */
    public Term partialTerm(Map<String, ?> values) {
        return new TermCheck(this, values).partial();
    }

    /** Returns all that an object of this class may afford: by inheritance, or by coming to meet a definition. */
    public List<Affordance> affordances() {
        return schema.links().of(this).affordances();
    }

    /** Returns its own and inherited smart-object slots, by name. */
    public List<Slot> slots() {
        return schema.links().of(this).slots();
    }

    /**
     * Returns the senses that perceive an event or an act of this class, where bit i stands for item i of
     * {@link Schema#senses()}. The nearest classes that name any decide. If none does, an event is visual and an act
     * goes unperceived.
     */
    public int senseMask() {
        return senseMask;
    }

    /** Returns the names of the senses in {@link #senseMask()}. */
    public List<String> senses() {
        return schema.sensesIn(senseMask);
    }

    /** Tells whether an event of this class passes every subscription. */
    public boolean isSalient() {
        return declared.traits().salient();
    }

    /** Returns how loud an event or an act of this class is unless it says otherwise, in dB at 1 m. */
    public OptionalDouble loudness() {
        return declared.traits().loudness();
    }

    /** Returns the body resources that an action needs, those of its ancestors included. */
    public List<String> resources() {
        return declared.traits().resources();
    }

    /** Returns the keys with which a person performs this very action, as {@code KeyboardEvent.code} names them. */
    public List<String> keys() {
        return declared.keys();
    }

    /** Returns the class of a query's answer. Only a query that groups others may have none. */
    public Optional<Concept> answer() {
        return declared.traits().answer().map(schema::concept);
    }

    /** Returns the designer's own annotations on this very class. Each value is a literal's text or a term's name. */
    public Map<String, List<String>> annotations() {
        return declared.annotations();
    }

    /** Returns the names of the classes that this class is itself an instance of. */
    public List<String> metaClasses() {
        return declared.metaClasses();
    }

    @Override
    public String toString() {
        return name();
    }

    ClassDeclaration declared() {
        return declared;
    }

    @Nullable
    Attribute attributeOrNull(String name) {
        return own().byName().find(name);
    }

    Attribute newAttribute(int place) {
        AttributeDeclaration attribute = declared.attributes().get(place);
        return new Attribute(this, place, Objects.requireNonNull(properties.find(attribute.property())), attribute);
    }

    private Own own() {
        Own built = own;
        return built != null ? built : buildOwn();
    }

    private synchronized Own buildOwn() {
        if (own == null) {
            List<Attribute> attributes = IntStream.range(
                            0, declared.attributes().size())
                    .mapToObj(this::newAttribute)
                    .toList();
            own = new Own(List.copyOf(attributes), new Names<>(attributes, Attribute::term));
        }
        return own;
    }

    String whyNoAttribute(String name) {
        return own().byName().whyMissing("attribute", name, attribute -> true);
    }
}
