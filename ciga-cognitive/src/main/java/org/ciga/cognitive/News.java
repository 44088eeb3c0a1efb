package org.ciga.cognitive;

import java.util.List;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.MessagePercept;

/** What a reader takes from its mailbox: all percepts but those of objects. */
record News(
        List<EventPercept> events,
        long dropped,
        List<ActionPercept> actions,
        List<MessagePercept> messages,
        boolean newWorld,
        boolean turn) {

    static final News NONE = new News(List.of(), 0, List.of(), List.of(), false, false);

    boolean isEmpty() {
        return events.isEmpty() && dropped == 0 && actions.isEmpty() && messages.isEmpty() && !newWorld;
    }
}
