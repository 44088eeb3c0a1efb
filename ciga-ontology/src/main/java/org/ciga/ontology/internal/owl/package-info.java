/** Reads OWL documents and compiles their axioms into plain records. */
@NullMarked
package org.ciga.ontology.internal.owl;

import org.jspecify.annotations.NullMarked;
