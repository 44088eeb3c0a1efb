package org.ciga.cognitive;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Type} of objects.
 *
 * @param <T> the generated interface
 */
public final class ObjectType<T extends TypedObject> extends Type<T> {
    final Function<PerceivedObject, T> wrap;

    /** For generated code. */
    public ObjectType(String iri, Function<PerceivedObject, T> wrap) {
        this(iri, null, wrap);
    }

    private ObjectType(String iri, @Nullable Criterion<T> narrowing, Function<PerceivedObject, T> wrap) {
        super(iri, narrowing);
        this.wrap = wrap;
    }

    /** Only those that are known to meet a criterion, such as {@code Fire.SIZE.above(0.5)}. */
    public ObjectType<T> where(Criterion<? super T> criterion) {
        return new ObjectType<>(iri, narrowedBy(criterion), wrap);
    }

    /** The object as this type, if it is known to be one. */
    public Optional<T> from(PerceivedObject object) {
        return Optional.of(object).filter(this::test).map(wrap);
    }

    /** Those of the objects that are known to be of this type, in their order. */
    public List<T> among(Collection<? extends PerceivedObject> objects) {
        return objects.stream().filter(this::test).map(wrap).toList();
    }
}
