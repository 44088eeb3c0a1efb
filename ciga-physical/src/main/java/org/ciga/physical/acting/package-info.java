/** Durative actions, which a game implements and the Behavior Realizer runs. */
@NullMarked
package org.ciga.physical.acting;

import org.jspecify.annotations.NullMarked;
