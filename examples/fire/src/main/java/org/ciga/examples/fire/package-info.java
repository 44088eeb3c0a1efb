/** The command that runs the fire example: world and minds together, or either alone. */
@NullMarked
package org.ciga.examples.fire;

import org.jspecify.annotations.NullMarked;
