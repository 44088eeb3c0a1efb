/** Who may connect to a game, and which bodies they may hold. */
@NullMarked
package org.ciga.physical.access;

import org.jspecify.annotations.NullMarked;
