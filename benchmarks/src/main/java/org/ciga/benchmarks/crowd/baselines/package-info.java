/** Ways to sense for the crowd without CIGA. */
@NullMarked
package org.ciga.benchmarks.crowd.baselines;

import org.jspecify.annotations.NullMarked;
