package org.ciga.physical.bridging;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.ciga.ontology.Image;
import org.ciga.ontology.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Says how each attribute is computed from one of the game's things. Values are in the game's units.
 *
 * <p>The functions run on the game thread. One that throws, or gives a value that the ontology does not allow, is
 * reported once, and the attribute is unknown until it gives a good one.
 *
 * <p>CIGA implements it, and may add methods.
 *
 * @param <T> the game's class
 * @param <B> the kind of bridge, so that calls chain
 */
public interface Bridge<T, B extends Bridge<T, B>> {

    /** The core attribute {@code position}. */
    B position(VectorReader<? super T> reader);

    /** A number of either width. It is rounded to the ontology's width here, once. */
    B number(String attribute, ToDoubleFunction<? super T> reader);

    /** A whole number. */
    B integer(String attribute, ToLongFunction<? super T> reader);

    /** A boolean. */
    B flag(String attribute, Predicate<? super T> reader);

    /** Text. */
    B text(String attribute, Function<? super T, String> reader);

    /** One of an enumeration: its name, or a Java enum constant of that name in any case. */
    B choice(String attribute, Function<? super T, ?> reader);

    /** A vector. */
    B vector(String attribute, VectorReader<? super T> reader);

    /**
     * An image, or null while it is unknown. One that equals the last is not sent again, and the same instance is not
     * even compared.
     */
    B image(String attribute, Function<? super T, ? extends @Nullable Image> reader);

    /** A reference: the handle of another entity, or null for none. */
    B reference(String attribute, Function<? super T, ? extends @Nullable Object> reader);

    /** A list of numbers, text, booleans, choices, {@link Vec3}s, {@link Image}s or handles. */
    B list(String attribute, Function<? super T, ? extends Iterable<?>> reader);
}
