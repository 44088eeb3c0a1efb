/** Joins a game and its minds in lock-step, for tests in any framework. */
@NullMarked
package org.ciga.testing;

import org.jspecify.annotations.NullMarked;
