package org.ciga.transport.internal.message;

import java.util.Map;
import org.ciga.protocol.Instruction;
import org.ciga.protocol.Subscription;
import org.jspecify.annotations.Nullable;

/** A message from a mind. The {@code ref} of each is echoed in its answer. */
public sealed interface ToGame {

    @Nullable
    Object ref();

    /** A message about one body that the link holds. */
    sealed interface ForBody extends ToGame {
        String body();

        /** The action or the subscription that it is about. */
        default @Nullable String id() {
            return null;
        }
    }

    record Hello(
            @Nullable Object ref, long protocol, @Nullable String token, double timeInterval) implements ToGame {
        @Override
        public String toString() {
            return "Hello[protocol=" + protocol + "]";
        }
    }

    record Embody(@Nullable Object ref, String body) implements ToGame {}

    record Spawn(@Nullable Object ref, String type, Map<String, @Nullable Object> attributes) implements ToGame {}

    record Release(@Nullable Object ref, String body) implements ForBody {}

    record Subscribe(
            @Nullable Object ref, String body, @Nullable String id, Subscription subscription) implements ForBody {}

    record Unsubscribe(@Nullable Object ref, String body, String id) implements ForBody {}

    /**
     * An instruction.
     *
     * @param world the world that the mind meant it for, or 0 for the current one
     * @param flaw why the ontology does not allow its intent's content, which a decoder finds out first
     */
    record Act(
            @Nullable Object ref,
            String body,
            String id,
            Instruction instruction,
            long world,
            @Nullable String flaw) implements ForBody {}

    record Abort(@Nullable Object ref, String body, String id) implements ForBody {}

    /** Ends a lock-step turn: that of the given tick, or the open one if the tick is negative. */
    record Done(@Nullable Object ref, String body, long tick) implements ForBody {}
}
