package org.ciga.transport.internal.message;

import java.util.List;
import org.ciga.ontology.Schema;
import org.ciga.protocol.ActionPercept;
import org.ciga.protocol.BodyOffer;
import org.ciga.protocol.EventPercept;
import org.ciga.protocol.GameTime;
import org.ciga.protocol.MessagePercept;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** A message from a game. */
public sealed interface ToMind {

    record Welcome(String resume, Schema schema, List<BodyOffer> bodies, boolean lockStep, GameTime time, long world)
            implements ToMind {}

    /** Answers a request; names the body that it concerned, and the subscription that it made. */
    record Ok(
            @Nullable Object ref,
            @Nullable String body,
            @Nullable String id) implements ToMind {}

    /** An {@code error}; names the body and the action where the request did. */
    record Refused(
            @Nullable Object ref,
            String code,
            String message,
            @Nullable String body,
            @Nullable String id) implements ToMind {

        public Refused {
            message = BadMessage.shortened(message);
        }

        public Refused(@Nullable Object ref, String code, String message) {
            this(ref, code, message, null, null);
        }
    }

    /** A body is newly offered, or was taken or freed. */
    record Offered(BodyOffer offer) implements ToMind {}

    record Withdrawn(String body) implements ToMind {}

    /** The last message of a holding. */
    record Released(String body, Reason reason) implements ToMind {}

    record Time(GameTime time) implements ToMind {}

    record NewWorld(long world) implements ToMind {}

    /**
     * One body's percepts of one tick. A game sends these as frames, and a decoder makes this of them.
     *
     * @param turn whether the game now waits for this body's mind
     */
    record Batch(
            String body,
            long tick,
            double time,
            Snapshot view,
            List<EventPercept> events,
            long dropped,
            List<ActionPercept> actions,
            List<MessagePercept> messages,
            boolean turn)
            implements ToMind {

        /** Whether it brings nothing but a new view. */
        public boolean isObjectsAlone() {
            return !turn && dropped == 0 && events.isEmpty() && actions.isEmpty() && messages.isEmpty();
        }
    }
}
