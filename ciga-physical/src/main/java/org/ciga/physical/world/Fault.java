package org.ciga.physical.world;

import java.util.Optional;

/**
 * Something that the game's own code did wrong, or a mind that was late, which CIGA contained so that the frame could
 * go on. Each is reported once, however often it recurs.
 *
 * <p>CIGA makes these, and may add components.
 *
 * @param message names the bridge, sensor, action or listener, and what went wrong
 * @param exception what it threw, if it did
 */
public record Fault(String message, Optional<Throwable> exception) {}
