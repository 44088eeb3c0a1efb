/** Measures the loading of ontologies and schema files. */
@NullMarked
package org.ciga.benchmarks.ontology;

import org.jspecify.annotations.NullMarked;
