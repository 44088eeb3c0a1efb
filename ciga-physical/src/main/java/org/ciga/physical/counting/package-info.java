/** What a game's ticks cost: time by stage, percepts, bytes and queue depths. */
@NullMarked
package org.ciga.physical.counting;

import org.jspecify.annotations.NullMarked;
