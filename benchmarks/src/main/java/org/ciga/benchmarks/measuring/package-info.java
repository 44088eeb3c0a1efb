/** Clocks, samples and the settings of a run, for any benchmark. */
@NullMarked
package org.ciga.benchmarks.measuring;

import org.jspecify.annotations.NullMarked;
