package org.ciga.transport.internal.tcp;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Weight;

/**
 * One end's account of a resumable link. Each end counts the messages that it has received, and keeps those that it has
 * sent until the other's count covers them. A new socket then carries on where the last one broke off, so each message
 * arrives once and in order. Confined to the link's thread, but for {@link #isFull}.
 */
final class Ledger {
    /** With this {@link Weight} unacknowledged, no more is sent. */
    private static final int WINDOW = 2 << 20;

    /** So much is acknowledged at once, and less with the next heartbeat. */
    private static final int ACKNOWLEDGED_AT_ONCE = WINDOW / 8;

    private final Deque<Encoded> unacknowledged = new ArrayDeque<>();
    private long acknowledged;
    private volatile long weight;
    private long received;
    private long weightToAcknowledge;

    @SuppressWarnings("NonAtomicVolatileUpdate") // There is one writer.
    void sent(Encoded message) {
        unacknowledged.add(message);
        weight += message.weight();
    }

    boolean isFull() {
        return weight >= WINDOW;
    }

    /** Lets go of the messages that the other end has counted. */
    @SuppressWarnings("NonAtomicVolatileUpdate")
    void acknowledge(long count) {
        long sent = acknowledged + unacknowledged.size();
        if (count < acknowledged || count > sent) {
            throw new BadMessage(
                    "the field 'received' must count from " + acknowledged + " to " + sent + " messages, not " + count);
        }
        for (; acknowledged < count; acknowledged++) {
            weight -= unacknowledged.remove().weight();
        }
    }

    void sendAgain(Consumer<Encoded> socket) {
        unacknowledged.forEach(socket);
    }

    /** Counts a message that has come, and returns whether it is time to acknowledge. */
    boolean receive(int bytes) {
        received++;
        weightToAcknowledge += Weight.ITEM + bytes;
        return weightToAcknowledge >= ACKNOWLEDGED_AT_ONCE;
    }

    /** The count to tell the other end. */
    long takeReceived() {
        weightToAcknowledge = 0;
        return received;
    }
}
