package org.ciga.physical.internal.limiting;

import org.ciga.transport.internal.message.Weight;

/** The {@link Weight} of one link's pending actions and subscriptions. Safe for any thread. */
public final class LinkMemory {
    private final long base;
    private int bodies;
    private long used;

    public LinkMemory(long base) {
        this.base = base;
    }

    public synchronized void setBodies(int held) {
        bodies = held;
    }

    /** Returns false, and takes nothing, if there is no room. */
    synchronized boolean take(long weight) {
        boolean fits = weight <= 0 || used + weight - (long) Quotas.MEMORY_PER_BODY * bodies <= base;
        used += fits ? weight : 0;
        return fits;
    }

    /**
     * Takes what another link had made room for, and returns whether that is within twice the base. So a full link can
     * still stand in for another, and two cannot pass each other ever more.
     */
    synchronized boolean inherit(long weight) {
        used += weight;
        return used - base - (long) Quotas.MEMORY_PER_BODY * bodies <= base;
    }

    synchronized void giveBack(long weight) {
        used -= weight;
    }

    String rule() {
        return "a link's pending actions and subscriptions may take " + base + " bytes, and " + Quotas.MEMORY_PER_BODY
                + " more for each of its bodies";
    }
}
