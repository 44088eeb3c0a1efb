/** A small game, seen from above and measured in metres, that knows nothing of CIGA. */
@NullMarked
package org.ciga.examples.fire.game;

import org.jspecify.annotations.NullMarked;
