/** When the game thread does what: links' requests, changes that must wait, and the shares of an update's time. */
@NullMarked
package org.ciga.physical.internal.scheduling;

import org.jspecify.annotations.NullMarked;
