package org.ciga.cognitive;

import java.util.List;
import org.ciga.transport.internal.message.Backlog;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/**
 * What a body missed while its link was down. It comes as the ticks in which it happened, and is shown as one batch with
 * the present view, so that no mind acts on old news in an old view. Guarded by the body's lock.
 */
final class CatchUp {
    private final Backlog missed = new Backlog();
    private ToMind.@Nullable Batch latest;
    private boolean turn;

    /** Returns false once it holds as much as may wait for a body, and so must be taken. */
    boolean add(ToMind.Batch batch) {
        latest = batch;
        turn |= batch.turn();
        batch.events().forEach(missed::add);
        missed.addDropped(batch.dropped());
        batch.actions().forEach(missed::add);
        batch.messages().forEach(missed::add);
        return !missed.overflows();
    }

    /** All that has come, if anything has. */
    ToMind.@Nullable Batch take() {
        if (latest == null) {
            return null;
        }
        ToMind.Batch all = new ToMind.Batch(
                latest.body(),
                latest.tick(),
                latest.time(),
                latest.view(),
                List.copyOf(missed.events()),
                missed.dropped(),
                List.copyOf(missed.actions()),
                List.copyOf(missed.messages()),
                turn);
        missed.clear();
        latest = null;
        turn = false;
        return all;
    }
}
