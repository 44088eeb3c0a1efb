/** The Sensory Processor: from sensors, through inferences and subscriptions, to the changes that a link is sent. */
@NullMarked
package org.ciga.physical.internal.sensing;

import org.jspecify.annotations.NullMarked;
