package org.ciga.cognitive;

import java.util.List;
import java.util.function.Consumer;
import org.ciga.protocol.Subscription;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.Interest;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToGame;

/** Keeps the game's subscriptions for one body equal to the sum of its layers'. Guarded by the body's lock. */
final class Subscriptions {
    /** Stands in for the layers that have no subscription, once another layer has one. */
    private static final String EVERYTHING = "all";

    private final String body;
    private final List<Layer> layers;
    private final Consumer<ToGame> link;
    private boolean asksForEverything;
    private long count;

    Subscriptions(String body, List<Layer> layers, Consumer<ToGame> link) {
        this.body = body;
        this.layers = layers;
        this.link = link;
    }

    String add(Layer layer, Subscription subscription, Interest interest) {
        int most = Limits.SUBSCRIPTIONS - 1;
        if (layers.stream().mapToInt(each -> each.interests.size()).sum() >= most) {
            throw new IllegalArgumentException("a body may have " + most + " subscriptions");
        }
        String id = "s" + ++count;
        layer.interests.put(id, interest);
        // Widening comes before narrowing, so that no tick in between hides what a layer wants.
        widen();
        try {
            link.accept(new ToGame.Subscribe(null, body, id, subscription));
        } catch (BadMessage tooLarge) {
            layer.interests.remove(id);
            throw new IllegalArgumentException(tooLarge.getMessage(), tooLarge);
        } finally {
            narrow();
        }
        return id;
    }

    void remove(Layer layer, String id) {
        if (layer.interests.remove(id) != null) {
            widen();
            link.accept(new ToGame.Unsubscribe(null, body, id));
            narrow();
        }
    }

    /** Ends the subscriptions of a layer that has been closed. */
    void removeAll(Layer closed) {
        widen();
        closed.interests.keySet().forEach(id -> link.accept(new ToGame.Unsubscribe(null, body, id)));
        closed.interests.clear();
        narrow();
    }

    void layerAdded() {
        widen();
    }

    private void widen() {
        if (!asksForEverything && needsEverything()) {
            asksForEverything = true;
            link.accept(new ToGame.Subscribe(null, body, EVERYTHING, Subscription.to("")));
        }
    }

    private void narrow() {
        if (asksForEverything && !needsEverything()) {
            asksForEverything = false;
            link.accept(new ToGame.Unsubscribe(null, body, EVERYTHING));
        }
    }

    private boolean needsEverything() {
        long unsubscribed =
                layers.stream().filter(layer -> layer.interests.isEmpty()).count();
        return unsubscribed > 0 && unsubscribed < layers.size();
    }
}
