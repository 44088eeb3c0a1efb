/** Turns the game into slices for observers and recordings, while there are any. */
@NullMarked
package org.ciga.physical.internal.observing;

import org.jspecify.annotations.NullMarked;
