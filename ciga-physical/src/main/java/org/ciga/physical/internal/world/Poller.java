package org.ciga.physical.internal.world;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.ciga.physical.bridging.VectorReader;

/** Calls one function of the game's for some rows of a column, and returns the rows for which it gave something new. */
interface Poller {
    long numbers(ToDoubleFunction<Object> function, Column column, long rows);

    long integers(ToLongFunction<Object> function, Column column, long rows);

    long flags(Predicate<Object> function, Column column, long rows);

    long vectors(VectorReader<Object> function, RawVector out, Column column, long rows);

    long constants(Function<Object, ?> function, Column column, long rows);
}
