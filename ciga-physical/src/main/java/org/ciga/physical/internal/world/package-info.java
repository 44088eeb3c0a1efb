/** The entities, their attributes as read through the bridges, and the spatial index. */
@NullMarked
package org.ciga.physical.internal.world;

import org.jspecify.annotations.NullMarked;
