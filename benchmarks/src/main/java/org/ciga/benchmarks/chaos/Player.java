package org.ciga.benchmarks.chaos;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.ciga.benchmarks.arena.Whims;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.Percepts;
import org.ciga.cognitive.View;
import org.ciga.physical.governing.Embodiment;
import org.ciga.protocol.ActionPercept;

/** The mind of one body. It follows its whims, and books all that it is told. */
final class Player {
    private static final int MOST_PENDING = 32;

    final Body body;
    final Whims whims;
    final Hearsay hearsay = new Hearsay();
    long viewTick;
    long viewsChecked;
    long wrongViews;

    private final Accounts accounts;
    private final Map<String, Integer> serials = new HashMap<>();
    private final Set<String> pending = new HashSet<>();

    Player(Body body, Embodiment inGame, Accounts accounts, long seed) {
        this.body = body;
        this.accounts = accounts;
        whims = new Whims(body, seed);
        inGame.onMessage(message -> hearsay.atBody.add(Hearsay.gist(message)));
    }

    void act() {
        if (pending.size() < MOST_PENDING) {
            int serial = accounts.open();
            book(serial, whims.act(serial));
        }
    }

    /** Starts an action that changes nothing. Its end comes after all that the mind was owed before. */
    void clearThroat() {
        int serial = accounts.open();
        book(serial, body.act("Say", Map.of("serial", serial, "ticks", 2)));
    }

    private void book(int serial, ActionHandle handle) {
        serials.put(handle.id(), serial);
        pending.add(handle.id());
    }

    boolean isIdle() {
        return pending.isEmpty();
    }

    void read(History history) {
        Percepts percepts = body.poll();
        if (percepts.isEmpty()) {
            return;
        }
        percepts.messages().forEach(message -> hearsay.atMind.add(Hearsay.gist(message)));
        for (ActionPercept feedback : percepts.actions()) {
            if (feedback.status().isFinal()) {
                accounts.told(Objects.requireNonNull(serials.get(feedback.id())), feedback);
                pending.remove(feedback.id());
            }
        }
        View view = percepts.view();
        if (!view.isEmpty()) {
            judge(view.tick() >= viewTick && history.allows(view));
            viewTick = view.tick();
        }
    }

    void judge(boolean isRight) {
        viewsChecked++;
        wrongViews += isRight ? 0 : 1;
    }
}
