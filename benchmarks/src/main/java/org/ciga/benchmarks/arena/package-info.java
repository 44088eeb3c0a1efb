/** A small random game, and random things for its minds to do, for the runs that prove what a link promises. */
@NullMarked
package org.ciga.benchmarks.arena;

import org.jspecify.annotations.NullMarked;
