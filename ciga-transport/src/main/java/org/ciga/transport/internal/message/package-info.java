/** The messages of the wire protocol, apart from how they are encoded. */
@NullMarked
package org.ciga.transport.internal.message;

import org.jspecify.annotations.NullMarked;
