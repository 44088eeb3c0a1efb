/** Minds come and go for a long time, and the process must not grow. */
@NullMarked
package org.ciga.benchmarks.soak;

import org.jspecify.annotations.NullMarked;
