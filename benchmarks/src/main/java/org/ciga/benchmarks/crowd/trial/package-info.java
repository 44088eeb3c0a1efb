/** Proves ways of sensing against brute force, and times them in turns. */
@NullMarked
package org.ciga.benchmarks.crowd.trial;

import org.jspecify.annotations.NullMarked;
