/** A run's figures, as tables, as JSON and as a chart. */
@NullMarked
package org.ciga.benchmarks.reporting;

import org.jspecify.annotations.NullMarked;
