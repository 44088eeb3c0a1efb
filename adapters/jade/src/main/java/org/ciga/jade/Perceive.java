package org.ciga.jade;

import java.util.ArrayDeque;
import java.util.Queue;
import org.ciga.cognitive.Percepts;
import org.slf4j.LoggerFactory;

/** A cyclic behaviour that handles all the percepts which come while it is under way, in order. Each gets its own. */
public abstract class Perceive extends BodyBehaviour {
    private static final long serialVersionUID = 1;

    /** They pile up only while the behaviour cannot run, as when another is in {@code blockingReceive}. */
    private static final int MOST_UNREAD = 16_384;

    private final Queue<Percepts> unread = new ArrayDeque<>();
    private boolean overflowed;

    /** One that starts when its agent first runs it. */
    protected Perceive() {}

    /** Handles one tick's percepts, or several whole ticks' if the agent is slower than the game. */
    protected abstract void handle(Percepts percepts);

    /** Makes the behaviour done, and has it handle no more. */
    protected final void finish() {
        end(true);
    }

    @Override
    final void begin() {
        overflowed = false;
    }

    @Override
    final void perceive(Percepts percepts) {
        if (unread.size() == MOST_UNREAD) {
            unread.remove();
            if (!overflowed) {
                LoggerFactory.getLogger(Perceive.class)
                        .warn(
                                "{} has not run for {} ticks, and loses the oldest",
                                getClass().getName(),
                                MOST_UNREAD);
            }
            overflowed = true;
        }
        unread.add(percepts);
    }

    @Override
    final void step() {
        while (!unread.isEmpty()) {
            handle(unread.remove());
        }
    }

    @Override
    final void cancel() {
        unread.clear();
    }
}
