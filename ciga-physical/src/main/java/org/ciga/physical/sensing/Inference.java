package org.ciga.physical.sensing;

import org.jspecify.annotations.Nullable;

/**
 * A rule that derives meaning from what a body perceives. All bodies share the rule, and each runs it over its own
 * cache, inside {@code update}, whenever it senses. Rules run in the order in which they were given, and where
 * several give one attribute, the first that concludes anything wins.
 *
 * @param <R> what it concludes: an attribute's value, or an event's attributes
 */
@FunctionalInterface
public interface Inference<R> {

    /** The conclusion about one object; null for none. */
    @Nullable
    R infer(Sensed subject, SensoryCache cache);
}
