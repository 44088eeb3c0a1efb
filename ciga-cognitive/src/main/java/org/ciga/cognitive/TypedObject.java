package org.ciga.cognitive;

import java.util.Optional;

/** What every generated view of an object has. See {@link Typed}. */
public interface TypedObject extends Typed {

    @Override
    PerceivedObject untyped();

    /** The id by which instructions and other objects refer to it. */
    default String id() {
        return untyped().id();
    }

    /** The metres from the perceiving body, or NaN if unknown. */
    default double distance() {
        return untyped().distance();
    }

    /** The same object as another type, if it is known to be one now. */
    default <T extends TypedObject> Optional<T> as(ObjectType<T> type) {
        return type.from(untyped());
    }

    /** Whether it is known to afford a class of actions, or one below it, now. */
    default boolean affords(ActionType<?> action) {
        return untyped().affords(action.iri);
    }
}
