package org.ciga.cognitive;

import java.util.List;
import java.util.function.Consumer;
import org.ciga.transport.internal.message.ToGame;

/**
 * Decides when a body's mind is done with a lock-step tick: when its callbacks have run, and whoever drives it from
 * outside waits again. Guarded by the body's lock.
 */
final class Turn {
    /** The turn that embodying opens, before the body's first tick. */
    private static final long FIRST = -1;

    private final String body;
    private final List<Layer> layers;
    private final Consumer<ToGame> link;
    private boolean open;
    private long tick = FIRST;

    /** Whether the thread that embodied the body drives it, as it does unless it gave a {@link Mind}. */
    private boolean ownerPaces;

    private boolean ownerKeeps;

    /** Whether the running callback is itself waiting for the world to go on. */
    private boolean callbackWaits;

    Turn(String body, List<Layer> layers, Consumer<ToGame> link, boolean lockStep, boolean ownerPaces) {
        this.body = body;
        this.layers = layers;
        this.link = link;
        this.open = lockStep;
        this.ownerPaces = ownerPaces;
        ownerKeeps = ownerPaces;
    }

    void open(long newTick) {
        open = true;
        tick = newTick;
        ownerKeeps = ownerPaces;
        callbackWaits = false;
        layers.forEach(layer -> layer.keepsTurn = layer.paces);
    }

    void giveUp(Layer layer) {
        ownerKeeps = false;
        layer.keepsTurn = false;
    }

    void stopOwnerPacing() {
        ownerPaces = false;
        ownerKeeps = false;
    }

    void setCallbackWaits(boolean waits) {
        callbackWaits = waits;
    }

    void endIfDone(boolean callbacksBusy) {
        if (open
                && !ownerKeeps
                && (!callbacksBusy || callbackWaits)
                && layers.stream().noneMatch(layer -> layer.keepsTurn)) {
            open = false;
            link.accept(new ToGame.Done(null, body, tick));
        }
    }
}
