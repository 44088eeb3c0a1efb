/** The Physical Interface, which a game embeds to give its characters outside minds. */
@NullMarked
package org.ciga.physical;

import org.jspecify.annotations.NullMarked;
