/** Feeds Jazzer's inputs to the parsers, and uses what they accept as a game or a mind would. */
@NullMarked
package org.ciga.fuzzing;

import org.jspecify.annotations.NullMarked;
