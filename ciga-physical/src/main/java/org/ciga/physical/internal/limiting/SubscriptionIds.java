package org.ciga.physical.internal.limiting;

import java.util.HashMap;
import java.util.Map;
import org.ciga.transport.internal.message.Limits;
import org.jspecify.annotations.Nullable;

/** The ids of one holding's subscriptions, with their weights. The link keeps them, until the game thread closes it. */
public final class SubscriptionIds {
    private final Map<String, Long> weights = new HashMap<>();
    private final LinkMemory memory;
    private boolean closed;

    public SubscriptionIds(LinkMemory memory) {
        this.memory = memory;
    }

    /** Adds or replaces one and returns null, or returns the limit that is in the way. */
    public synchronized @Nullable String put(String id, long weight) {
        if (weights.size() == Limits.SUBSCRIPTIONS && !weights.containsKey(id)) {
            return "a body may have " + Limits.SUBSCRIPTIONS + " subscriptions";
        }
        if (!closed) {
            if (!memory.take(weight - weights.getOrDefault(id, 0L))) {
                return memory.rule();
            }
            weights.put(id, weight);
        }
        return null;
    }

    /** Returns false, and takes nothing, if the link has no room. */
    public synchronized boolean inherit(String id, long weight) {
        weights.put(id, weight);
        if (memory.inherit(weight)) {
            return true;
        }
        remove(id);
        return false;
    }

    public synchronized boolean has(String id) {
        return weights.containsKey(id);
    }

    public synchronized boolean remove(String id) {
        Long weight = weights.remove(id);
        memory.giveBack(weight == null ? 0 : weight);
        return weight != null;
    }

    public synchronized void close() {
        closed = true;
        weights.replaceAll((id, weight) -> {
            memory.giveBack(weight);
            return 0L;
        });
    }
}
