/** A mind that knows the ontology and its own percepts, and nothing of the game. */
@NullMarked
package org.ciga.examples.fire.mind;

import org.jspecify.annotations.NullMarked;
