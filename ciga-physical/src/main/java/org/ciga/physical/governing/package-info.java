/** The game's hold on its bodies and its clock. */
@NullMarked
package org.ciga.physical.governing;

import org.jspecify.annotations.NullMarked;
