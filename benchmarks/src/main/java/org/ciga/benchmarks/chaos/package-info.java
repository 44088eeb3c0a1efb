/** Minds act through failing connections, and all that they are told is held to the game's own record. */
@NullMarked
package org.ciga.benchmarks.chaos;

import org.jspecify.annotations.NullMarked;
