package org.ciga.teamwork.blackboard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An entry on a blackboard. With a subject it is a claim, and with none an offer, of a target that anyone may aim at.
 * Each text has from 1 to 100 characters.
 *
 * @param subject who aims at the target: a member, or any name that the team gives meaning to
 * @param source the name of the knowledge source that posted it
 * @param time when, in seconds of game time
 * @param author the member whose arbiter ran that source
 */
public record Entry(@Nullable String subject, String target, String source, double time, String author) {
    private static final int LONGEST_TEXT = 100;

    /** @throws IllegalArgumentException if a text is empty or too long */
    public Entry {
        if (subject != null) {
            check("subject", subject);
        }
        check("target", target);
        check("source", source);
    }

    private static void check(String what, String text) {
        if (text.isEmpty() || text.length() > LONGEST_TEXT) {
            throw new IllegalArgumentException("an entry's " + what + " must have from 1 to " + LONGEST_TEXT
                    + " characters, not " + text.length());
        }
    }

    /** Whether it has a subject. */
    public boolean isClaim() {
        return subject != null;
    }

    /** Whether both say the same, whoever said it. */
    boolean agreesWith(Entry other) {
        return Objects.equals(subject, other.subject) && target.equals(other.target);
    }

    /** Such as {@code ann aims at the well}. */
    String statement() {
        return (subject == null ? "anyone may aim" : subject + " aims") + " at " + target;
    }

    @Override
    public String toString() {
        return source + ": " + statement();
    }
}
