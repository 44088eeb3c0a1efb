/**
 * Reads the files that a game's {@code record} writes. Start at {@link org.ciga.transport.recording.Recording}.
 *
 * <p>Its records may grow as those of {@link org.ciga.protocol} may.
 */
@NullMarked
package org.ciga.transport.recording;

import org.jspecify.annotations.NullMarked;
