package org.ciga.physical.bridging;

import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The bridge from a class of the game's raw events to an event class. It is read when the event is emitted, so the
 * game may reuse the raw event afterwards.
 *
 * <p>An event happens at its position, or else where its source is when it is emitted; so emit it before removing the
 * source. One with no position and no source reaches every body. A body always perceives the events that come from it.
 *
 * <p>CIGA implements it, and may add methods.
 *
 * @param <T> the game's class
 */
public interface EventBridge<T> extends Bridge<T, EventBridge<T>> {

    /** The handle of the entity that the event comes from, or null for none. */
    EventBridge<T> source(Function<? super T, ? extends @Nullable Object> reader);

    /** Takes only the raw events that pass a test, so that one Java class can stand for several event classes. */
    EventBridge<T> when(Predicate<? super T> test);
}
