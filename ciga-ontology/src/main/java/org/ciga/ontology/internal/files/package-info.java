/** Reads an ontology and finds its imports, in folders and jars and never on the network. */
@NullMarked
package org.ciga.ontology.internal.files;

import org.jspecify.annotations.NullMarked;
