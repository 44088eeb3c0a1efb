package org.ciga.protocol;

/**
 * A reading of the game's clock. It only goes forward, through new worlds too.
 *
 * @param tick how many ticks have run
 * @param seconds the sum of their lengths
 * @param paused whether the game is paused
 */
public record GameTime(long tick, double seconds, boolean paused) {}
