/** Tells the six syntaxes apart, holds a text to the limits, and parses it. */
@NullMarked
package org.ciga.ontology.internal.parsing;

import org.jspecify.annotations.NullMarked;
