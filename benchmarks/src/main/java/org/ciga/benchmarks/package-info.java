/** The command line of the benchmarks, each of which is a subcommand. */
@NullMarked
package org.ciga.benchmarks;

import org.jspecify.annotations.NullMarked;
