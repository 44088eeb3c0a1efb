/** The command-line options that all examples share. */
@NullMarked
package org.ciga.examples.options;

import org.jspecify.annotations.NullMarked;
