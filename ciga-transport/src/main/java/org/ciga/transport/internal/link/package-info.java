/** The two ends of a link, whatever carries it, and the link that stays inside one process. */
@NullMarked
package org.ciga.transport.internal.link;

import org.jspecify.annotations.NullMarked;
