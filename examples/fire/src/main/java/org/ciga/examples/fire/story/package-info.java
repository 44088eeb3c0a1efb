/** Tells what happened, line by line and in a summary. */
@NullMarked
package org.ciga.examples.fire.story;

import org.jspecify.annotations.NullMarked;
