/** Bridges, which translate the game's raw objects and events into the classes and attributes of the ontology. */
@NullMarked
package org.ciga.physical.bridging;

import org.jspecify.annotations.NullMarked;
