/** The choices of how a mind reaches a game. */
@NullMarked
package org.ciga.transport;

import org.jspecify.annotations.NullMarked;
