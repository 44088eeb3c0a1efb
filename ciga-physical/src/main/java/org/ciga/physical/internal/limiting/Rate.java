package org.ciga.physical.internal.limiting;

import org.ciga.transport.internal.message.Rejection;
import org.ciga.transport.internal.message.Weight;

/**
 * How many instructions, or queries, one holding may still be given. It fills by ticks and not by real time, and is each
 * body's own, so that in lock-step the same ones are rejected in every run. For one thread.
 */
public final class Rate {
    /** A request counts once more for each so much of its {@link Weight}. */
    private static final int WEIGHT_OF_ONE = 4 << 10;

    private final Quotas quotas;
    private final String requests;
    private long allowed;
    private long filledAt;

    public Rate(Quotas quotas, String requests) {
        this.requests = requests;
        this.quotas = quotas;
        allowed = quotas.instructionBurst();
    }

    public void take(long tick) throws Rejection {
        long ticks = Math.min(tick - filledAt, Integer.MAX_VALUE);
        allowed = Math.min(quotas.instructionBurst(), allowed + ticks * quotas.instructionsPerTick());
        filledAt = tick;
        if (allowed <= 0) {
            throw new Rejection(
                    "too-fast",
                    "a body may be given " + quotas.instructionsPerTick() + " " + requests + " a tick, and "
                            + quotas.instructionBurst() + " at once; a large one counts as several");
        }
        allowed--;
    }

    /** It may leave a debt, so that no request is too large ever to pass. */
    public void takeForWeight(long weight) {
        allowed -= weight / WEIGHT_OF_ONE;
    }
}
