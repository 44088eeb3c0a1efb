/** Finds terms by any of their names, and suggests one for a typo. */
@NullMarked
package org.ciga.ontology.internal.naming;

import org.jspecify.annotations.NullMarked;
