/** Sensors, which decide what a body perceives, and inferences over what it has perceived. */
@NullMarked
package org.ciga.physical.sensing;

import org.jspecify.annotations.NullMarked;
