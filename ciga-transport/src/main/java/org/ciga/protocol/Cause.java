package org.ciga.protocol;

/**
 * Why an action did not succeed.
 *
 * @param code a short name for programs, such as {@code out-of-reach}
 * @param stage how far the action had come
 * @param message a sentence for people
 */
public record Cause(String code, Stage stage, String message) {

    /** The steps of an action's life, in order. */
    public enum Stage {
        VALIDATION,
        WAITING,
        PRECONDITIONS,
        BODY,
        EFFECTS
    }

    @Override
    public String toString() {
        return message + " (" + code + ")";
    }
}
