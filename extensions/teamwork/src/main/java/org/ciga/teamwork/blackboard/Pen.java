package org.ciga.teamwork.blackboard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a knowledge source writes, during its turn. To post what the board says already changes nothing. Posting throws
 * {@link IllegalStateException} if this member has its {@linkplain Blackboard#capacity fill} of entries.
 */
public final class Pen {
    private final Blackboard board;
    private final String source;
    private boolean isDry;

    Pen(Blackboard board, String source) {
        this.board = board;
        this.source = source;
    }

    /** Posts a target that anyone may aim at. Returns false if that is rejected. */
    public boolean offer(String target) {
        return post(null, target);
    }

    /**
     * Posts that a subject aims at a target. Returns false if that is rejected. A claim that another member made at about
     * the same time may yet put it off, so act on what the board says.
     */
    public boolean claim(String subject, String target) {
        return post(Objects.requireNonNull(subject), target);
    }

    /** Takes an entry off, whoever posted it. Harmless if it is gone. */
    public void erase(Entry entry) {
        requireInk();
        board.erase(entry);
    }

    private boolean post(@Nullable String subject, String target) {
        requireInk();
        return board.post(subject, target, source);
    }

    private void requireInk() {
        if (isDry) {
            throw new IllegalStateException("the turn of " + source + " is over");
        }
    }

    void dry() {
        isDry = true;
    }
}
