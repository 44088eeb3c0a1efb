/** The Governor: which mind holds which body, the links that minds come by, and the clocks. */
@NullMarked
package org.ciga.physical.internal.governing;

import org.jspecify.annotations.NullMarked;
