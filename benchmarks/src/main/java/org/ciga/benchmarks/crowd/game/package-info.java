/** The crowd's game, which knows nothing of CIGA. */
@NullMarked
package org.ciga.benchmarks.crowd.game;

import org.jspecify.annotations.NullMarked;
