package org.ciga.cognitive;

import java.util.Optional;
import java.util.function.Function;
import org.ciga.protocol.EventPercept;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Type} of events. An event alone has no distance, so only a listener or a subscription can tell whether it is
 * {@linkplain Criterion#within within} one.
 *
 * @param <T> the generated interface
 */
public final class EventType<T extends TypedEvent> extends Type<T> {
    final Function<EventPercept, T> wrap;

    /** For generated code. */
    public EventType(String iri, Function<EventPercept, T> wrap) {
        this(iri, null, wrap);
    }

    private EventType(String iri, @Nullable Criterion<T> narrowing, Function<EventPercept, T> wrap) {
        super(iri, narrowing);
        this.wrap = wrap;
    }

    /** Only those that are known to meet a criterion. */
    public EventType<T> where(Criterion<? super T> criterion) {
        return new EventType<>(iri, narrowedBy(criterion), wrap);
    }

    /** The event as this type, if it is known to be one. */
    public Optional<T> from(EventPercept event) {
        return Optional.of(event).filter(this::test).map(wrap);
    }
}
