package org.ciga.cognitive;

import java.util.List;
import org.ciga.transport.internal.message.Backlog;

/** What waits for one way of reading a layer: its listeners, or its polls. Guarded by the body's lock. */
final class Mailbox {
    final Backlog backlog = new Backlog();
    boolean newWorld;
    boolean turn;

    /** Whether anything may have changed since the last take, objects included. */
    boolean touched;

    News take() {
        touched = false;
        if (backlog.isEmpty() && !newWorld && !turn) {
            return News.NONE;
        }
        News news = new News(
                List.copyOf(backlog.events()),
                backlog.dropped(),
                List.copyOf(backlog.actions()),
                List.copyOf(backlog.messages()),
                newWorld,
                turn);
        backlog.clear();
        newWorld = false;
        turn = false;
        return news;
    }
}
