/** What games and minds say to each other: instructions, subscriptions and percepts, all immutable. */
@NullMarked
package org.ciga.protocol;

import org.jspecify.annotations.NullMarked;
