/** What it costs to sense for a crowd: the parts of that benchmark, and their tables. */
@NullMarked
package org.ciga.benchmarks.crowd;

import org.jspecify.annotations.NullMarked;
