package org.ciga.physical.acting;

/** The result of one tick of an action's body. */
public sealed interface Step {

    /** It goes on, and does not say how far it is. */
    static Step running() {
        return new Running(Double.NaN);
    }

    /** It goes on, and is this far, from 0 to 1. The mind is told of each whole percent. */
    static Step running(double progress) {
        return new Running(progress);
    }

    /** The body has finished, so the effects are checked. */
    static Step done() {
        return new Ended(Check.pass());
    }

    /** The action fails. The code is a short name for programs, and the message a sentence for people. */
    static Step fail(String code, String message) {
        return new Ended(Check.fail(code, message));
    }

    /** The action succeeds, because the world has reached its goal another way. The mind is told how. */
    static Step achievedOtherwise(String how) {
        return new Ended(Check.achievedOtherwise(how));
    }

    /** See {@link #running(double)}; the progress is NaN where it is not known. */
    record Running(double progress) implements Step {}

    /** The body will not run again. */
    record Ended(Check result) implements Step {}
}
