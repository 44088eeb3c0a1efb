/** The compact encoding, in which a game also hands every tick's percepts to its links. */
@NullMarked
package org.ciga.transport.internal.binary;

import org.jspecify.annotations.NullMarked;
