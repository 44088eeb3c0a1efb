package org.ciga.transport.internal.tcp;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The requests that a mind has made and its link has yet to write. Safe for any thread. */
final class Outbox {
    private final Deque<Encoded> queue = new ArrayDeque<>();
    private long weight;

    synchronized void add(Encoded request) {
        queue.add(request);
        weight += request.weight();
    }

    synchronized @Nullable Encoded poll() {
        Encoded next = queue.poll();
        weight -= next == null ? 0 : next.weight();
        return next;
    }

    synchronized int size() {
        return queue.size();
    }

    synchronized long weight() {
        return weight;
    }

    synchronized void clear() {
        queue.clear();
        weight = 0;
    }
}
