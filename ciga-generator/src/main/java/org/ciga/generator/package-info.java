/** Writes typed Java for games and minds from a schema. Start at {@link org.ciga.generator.Generator}. */
@NullMarked
package org.ciga.generator;

import org.jspecify.annotations.NullMarked;
