/** Statements that know their file and line: what every syntax is parsed into. */
@NullMarked
package org.ciga.ontology.internal.rdf;

import org.jspecify.annotations.NullMarked;
