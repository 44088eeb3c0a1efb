/** Writes and reads the JSON form of a schema. */
@NullMarked
package org.ciga.ontology.internal.json;

import org.jspecify.annotations.NullMarked;
