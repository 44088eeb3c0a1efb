/** The crowd joined to its minds through CIGA's public API, in each of the ways that are measured. */
@NullMarked
package org.ciga.benchmarks.crowd.ciga;

import org.jspecify.annotations.NullMarked;
