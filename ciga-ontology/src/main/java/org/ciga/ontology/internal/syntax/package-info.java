/** Parses and prints the condition language, with no knowledge of any schema. */
@NullMarked
package org.ciga.ontology.internal.syntax;

import org.jspecify.annotations.NullMarked;
