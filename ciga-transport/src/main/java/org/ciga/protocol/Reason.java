package org.ciga.protocol;

/**
 * Why a mind no longer holds a body, a link has closed, or a query has no answer.
 *
 * @param code a short name for programs, such as {@code body-removed}
 * @param message a sentence for people
 */
public record Reason(String code, String message) {

    /** This reason as the cause of an action that it ended at the given stage. */
    public Cause at(Cause.Stage stage) {
        return new Cause(code, stage, message);
    }

    @Override
    public String toString() {
        return message + " (" + code + ")";
    }
}
