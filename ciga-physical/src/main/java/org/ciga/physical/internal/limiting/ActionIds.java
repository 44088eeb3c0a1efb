package org.ciga.physical.internal.limiting;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.ActionStatus;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.Rejection;
import org.jspecify.annotations.Nullable;

/** The ids of one holding's pending and recent instructions. The link admits them, and the game thread ends them. */
public final class ActionIds {
    /** Longer ids are remembered by a hash, so that what a body remembers stays small. */
    private static final int REMEMBERED_CHARS = 40;

    /** With the weight that each has taken, which is 0 for one that is to be rejected. */
    private final Map<String, Long> pending = new LinkedHashMap<>();

    private final Map<Object, ActionStatus> recent = new LinkedHashMap<>();
    private final LinkMemory memory;
    private int counted;
    private boolean closed;

    public enum Admission {
        ADMITTED,
        DUPLICATE,
        CLOSED
    }

    public ActionIds(LinkMemory memory) {
        this.memory = memory;
    }

    /** Unless the id is a duplicate or the holding has ended, it is now owed a final status. */
    public synchronized Admission admit(String id) {
        if (closed) {
            return Admission.CLOSED;
        }
        if (pending.containsKey(id) || recent.containsKey(key(id))) {
            return Admission.DUPLICATE;
        }
        pending.put(id, 0L);
        return Admission.ADMITTED;
    }

    /** Counts an admitted instruction against the limits, until it ends. */
    public synchronized void count(String id, long weight) throws Rejection {
        if (closed) {
            return;
        }
        if (counted == Limits.PENDING_ACTIONS) {
            throw Rejection.tooManyActions();
        }
        if (!memory.take(weight)) {
            throw new Rejection("too-many-actions", memory.rule());
        }
        pending.put(id, weight);
        counted++;
    }

    public synchronized void end(String id, ActionStatus outcome) {
        Long weight = pending.remove(id);
        if (weight != null && weight > 0) {
            counted--;
            memory.giveBack(weight);
        }
        recent.put(key(id), outcome);
        if (recent.size() > Limits.RECENT_ACTIONS) {
            recent.remove(recent.keySet().iterator().next());
        }
    }

    /** Takes on an earlier mind's instruction. Returns false if the link has no room for it to go on. */
    public synchronized boolean inherit(ActionPercept feedback, long weight) {
        if (feedback.status().isFinal()) {
            end(feedback.id(), feedback.status());
            return true;
        }
        pending.put(feedback.id(), weight);
        counted++;
        return memory.inherit(weight);
    }

    public synchronized @Nullable ActionStatus outcomeOf(String id) {
        return recent.get(key(id));
    }

    private static Object key(String id) {
        return id.length() <= REMEMBERED_CHARS ? id : UUID.nameUUIDFromBytes(id.getBytes(StandardCharsets.UTF_8));
    }

    /** Admits no more, and returns the ids that are still owed a final status. */
    public synchronized List<String> close() {
        closed = true;
        return List.copyOf(pending.keySet());
    }
}
