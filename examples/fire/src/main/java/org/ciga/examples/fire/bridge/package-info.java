/** Joins the game to CIGA: what its things are in the ontology, and how its people sense and act. */
@NullMarked
package org.ciga.examples.fire.bridge;

import org.jspecify.annotations.NullMarked;
