/** Counts what a link and its bodies use, against the game's limits. */
@NullMarked
package org.ciga.physical.internal.limiting;

import org.jspecify.annotations.NullMarked;
