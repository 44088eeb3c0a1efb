/** Parses OWL/XML, functional and Manchester syntax. Only such a file loads this package and the OWL API. */
@NullMarked
package org.ciga.ontology.internal.owlapi;

import org.jspecify.annotations.NullMarked;
