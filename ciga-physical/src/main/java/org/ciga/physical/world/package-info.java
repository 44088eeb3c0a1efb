/** The game's things as CIGA knows them, and the game's units and axes. */
@NullMarked
package org.ciga.physical.world;

import org.jspecify.annotations.NullMarked;
