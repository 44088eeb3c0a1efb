/** The contract between a game and its minds: an immutable schema, compiled once from OWL. */
@NullMarked
package org.ciga.ontology;

import org.jspecify.annotations.NullMarked;
