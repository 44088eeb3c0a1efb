package org.ciga.physical.acting;

import java.util.Objects;

/** The result of checking an action's preconditions or effects. */
public sealed interface Check {

    /** All is well. */
    static Check pass() {
        return new Passed();
    }

    /** The action fails. The code is a short name for programs, and the message a sentence for people. */
    static Check fail(String code, String message) {
        return new Failed(code, message);
    }

    /** Passes if the condition holds, and otherwise fails. */
    static Check that(boolean condition, String code, String message) {
        return condition ? pass() : fail(code, message);
    }

    /** The action succeeds, because the world has reached its goal another way. The mind is told how. */
    static Check achievedOtherwise(String how) {
        return new AchievedOtherwise(how);
    }

    /** This result if it did not pass, and otherwise the next. */
    default Check and(Check next) {
        return this instanceof Passed ? next : this;
    }

    /** See {@link #pass}. */
    record Passed() implements Check {}

    /** See {@link #fail}. */
    record Failed(String code, String message) implements Check {
        /** Refuses null. */
        public Failed {
            Objects.requireNonNull(code, "code");
            Objects.requireNonNull(message, "message");
        }
    }

    /** See {@link #achievedOtherwise}. */
    record AchievedOtherwise(String how) implements Check {
        /** Refuses null. */
        public AchievedOtherwise {
            Objects.requireNonNull(how, "how");
        }
    }
}
