/** The plain records that OWL and JSON are read into, and that a schema is linked from. */
@NullMarked
package org.ciga.ontology.internal.declared;

import org.jspecify.annotations.NullMarked;
