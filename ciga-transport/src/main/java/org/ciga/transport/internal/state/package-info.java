/** The states of objects and the views that pin them, as both ends of a link store them. */
@NullMarked
package org.ciga.transport.internal.state;

import org.jspecify.annotations.NullMarked;
