package org.ciga.ontology;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A class with values for some of its attributes, such as an event or an action's arguments. Immutable. */
public final class Term implements Description {
    private final Concept type;
    private final @Nullable Object[] values;

    private Term(Concept type, @Nullable Object[] values) {
        this.type = type;
        this.values = values;
    }

    /**
     * Returns a term of values that are already canonical, with null for the unknown ones. It copies the array and
     * checks only its length; {@link Concept#term} is the way in for values from outside.
     */
    public static Term ofCanonical(Concept type, @Nullable Object[] canonicalValuesByAttributeIndex) {
        int count = type.attributes().size();
        if (canonicalValuesByAttributeIndex.length != count) {
            throw new IllegalArgumentException(
                    type + " has " + count + " attributes, not " + canonicalValuesByAttributeIndex.length);
        }
        return new Term(type, Arrays.copyOf(canonicalValuesByAttributeIndex, count, Object[].class));
    }

    @Override
    public Concept type() {
        return type;
    }

    @Override
    public @Nullable Object valueOf(Attribute attribute) {
        Attribute own = attribute.owner() == type ? attribute : type.attributeOrNull(attribute.iri());
        return own == null ? null : values[own.index()];
    }

    /** Terms are equal if their classes have one IRI and they know the same values, even across copies of a schema. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Term term
                && type.iri().equals(term.type.iri())
                && attributes().equals(term.attributes());
    }

    @Override
    public int hashCode() {
        return 31 * type.iri().hashCode() + attributes().hashCode();
    }

    @Override
    public String toString() {
        return type.name() + attributes();
    }
}
