/** The encoding of one JSON object a line. */
@NullMarked
package org.ciga.transport.internal.json;

import org.jspecify.annotations.NullMarked;
