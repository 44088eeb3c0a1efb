package org.ciga.cognitive;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** What one link has asked of the game for itself, until the game answers. Guarded by the connection. */
final class Requests {
    private final LinkToGame link;
    private final Map<Object, Pending> pending = new HashMap<>();
    private long count;

    /**
     * A request that the game has granted.
     *
     * @param body the one that the reply names
     * @param estate what comes with a body that was taken over
     */
    record Grant(ToGame request, @Nullable String body, ToMind.@Nullable Inherited estate) {}

    private record Pending(ToGame request, CompletableFuture<?> answer, Consumer<Grant> onGrant) {}

    Requests(LinkToGame link) {
        this.link = link;
    }

    int size() {
        return pending.size();
    }

    /** Sends the message that is made for a new ref. A refusal fails the answer, and a grant is left to complete it. */
    <T> CompletableFuture<T> send(Function<Object, ToGame> message, BiConsumer<Grant, CompletableFuture<T>> onGrant) {
        Long ref = ++count;
        ToGame request = message.apply(ref);
        CompletableFuture<T> answer = new CompletableFuture<>();
        link.send(request);
        pending.put(ref, new Pending(request, answer, grant -> onGrant.accept(grant, answer)));
        return answer;
    }

    void granted(@Nullable Object ref, @Nullable String body, ToMind.@Nullable Inherited estate) {
        Pending asked = pending.remove(ref);
        if (asked != null) {
            asked.onGrant.accept(new Grant(asked.request, body, estate));
        }
    }

    /** Returns whether the error answers one of these. */
    boolean refused(ToMind.Refused error) {
        Pending asked = pending.remove(error.ref());
        if (asked != null) {
            asked.answer.completeExceptionally(new RefusedException(error.code(), error.message()));
        }
        return asked != null;
    }

    void refuseAll(Reason why) {
        pending.values().forEach(asked -> asked.answer.completeExceptionally(new RefusedException(why)));
        pending.clear();
    }
}
