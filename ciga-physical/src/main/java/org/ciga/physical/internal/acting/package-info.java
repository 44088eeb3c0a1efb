/** The Behavior Realizer: each instruction's life, from being scheduled to its one final status. */
@NullMarked
package org.ciga.physical.internal.acting;

import org.jspecify.annotations.NullMarked;
