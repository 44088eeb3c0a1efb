/**
 * What games and minds say to each other: instructions, subscriptions and percepts, all immutable.
 *
 * <p>A later version may add a constant to an enumeration, or a component to a record, whose present constructors then
 * stay. So give a {@code switch} a default, and read a record by its accessors and not by a record pattern.
 */
@NullMarked
package org.ciga.protocol;

import org.jspecify.annotations.NullMarked;
