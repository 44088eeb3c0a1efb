package org.ciga.physical.internal.limiting;

import org.ciga.transport.internal.message.Weight;

/**
 * The limits on links that a game may choose. {@code LinkLimits} says what each means.
 *
 * @param linkMemory by {@link Weight}, before the share of each body that the link holds
 * @param requestShare for each update, before the share of each body
 */
public record Quotas(
        int links,
        int spawnedBodies,
        long linkMemory,
        int requestShare,
        int instructionsPerTick,
        int instructionBurst) {
    static final int MEMORY_PER_BODY = 16 << 10;
    public static final int REQUESTS_PER_BODY = 16;
}
