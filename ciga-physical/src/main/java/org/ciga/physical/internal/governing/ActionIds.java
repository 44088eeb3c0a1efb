package org.ciga.physical.internal.governing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ciga.protocol.ActionStatus;
import org.ciga.transport.internal.message.Limits;
import org.jspecify.annotations.Nullable;

/** The ids of one holding's pending and recent instructions. The link admits them, and the game thread ends them. */
final class ActionIds {
    private final Map<String, Boolean> pending = new LinkedHashMap<>();
    private final Map<String, ActionStatus> recent = new LinkedHashMap<>();
    private int counted;
    private boolean closed;

    enum Admission {
        ADMITTED,
        OVER_LIMIT,
        DUPLICATE,
        CLOSED
    }

    /** Unless the id is a duplicate or the holding has ended, it is now owed a final status. */
    synchronized Admission admit(String id, boolean isValid) {
        if (closed) {
            return Admission.CLOSED;
        }
        if (pending.containsKey(id) || recent.containsKey(id)) {
            return Admission.DUPLICATE;
        }
        boolean counts = isValid && counted < Limits.PENDING_ACTIONS;
        pending.put(id, counts);
        counted += counts ? 1 : 0;
        return counts || !isValid ? Admission.ADMITTED : Admission.OVER_LIMIT;
    }

    synchronized void end(String id, ActionStatus outcome) {
        counted -= Boolean.TRUE.equals(pending.remove(id)) ? 1 : 0;
        recent.put(id, outcome);
        if (recent.size() > Limits.RECENT_ACTIONS) {
            recent.remove(recent.keySet().iterator().next());
        }
    }

    synchronized @Nullable ActionStatus outcomeOf(String id) {
        return recent.get(id);
    }

    /** Admits no more, and returns the ids that are still owed a final status. */
    synchronized List<String> close() {
        closed = true;
        return List.copyOf(pending.keySet());
    }
}
