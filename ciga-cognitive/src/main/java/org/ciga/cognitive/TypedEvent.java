package org.ciga.cognitive;

import java.util.Optional;
import org.ciga.protocol.EventPercept;

/** What every generated view of an event has. See {@link Typed}. */
public interface TypedEvent extends Typed {

    @Override
    EventPercept untyped();

    /** The id of the object that it came from. */
    default Optional<String> source() {
        return untyped().source();
    }
}
