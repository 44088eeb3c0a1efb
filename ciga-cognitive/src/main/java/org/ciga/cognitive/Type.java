package org.ciga.cognitive;

import org.ciga.ontology.Description;
import org.jspecify.annotations.Nullable;

/**
 * A class of the ontology, perhaps narrowed by criteria, with the interface that was generated for it. Each such
 * interface has one, as {@code TYPE}. It names terms by IRI, so it serves any version of the schema. Immutable.
 *
 * @param <T> the generated interface
 */
public abstract sealed class Type<T extends Typed> permits ObjectType, EventType, ActionType {
    final String iri;
    private final @Nullable Criterion<?> narrowing;

    Type(String iri, @Nullable Criterion<?> narrowing) {
        this.iri = iri;
        this.narrowing = narrowing;
    }

    /** This type in the condition language, for whatever takes a condition as text. */
    public final String condition() {
        return Criterion.name(iri) + (narrowing == null ? "" : " and " + narrowing);
    }

    /** Whether something, such as the content of a message, is known to be of this type. */
    public final boolean test(Description thing) {
        return narrowing == null ? thing.isA(iri) : thing.matches(condition());
    }

    final Criterion<T> narrowedBy(Criterion<? super T> criterion) {
        return new Criterion<>(narrowing == null ? criterion.toString() : narrowing + " and " + criterion);
    }

    @Override
    public final String toString() {
        return condition();
    }
}
