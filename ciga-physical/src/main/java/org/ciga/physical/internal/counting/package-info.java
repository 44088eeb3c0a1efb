/** Keeps the counters, and reports ticks to Java Flight Recorder. */
@NullMarked
package org.ciga.physical.internal.counting;

import org.jspecify.annotations.NullMarked;
