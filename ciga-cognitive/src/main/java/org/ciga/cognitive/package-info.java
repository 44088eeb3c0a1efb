/** The Cognitive Interface, which an agent system embeds to perceive and act through a game's bodies. */
@NullMarked
package org.ciga.cognitive;

import org.jspecify.annotations.NullMarked;
