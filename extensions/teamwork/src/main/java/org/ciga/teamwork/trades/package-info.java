/** Trades of items, money and information, as a whole or not at all. */
@NullMarked
package org.ciga.teamwork.trades;

import org.jspecify.annotations.NullMarked;
