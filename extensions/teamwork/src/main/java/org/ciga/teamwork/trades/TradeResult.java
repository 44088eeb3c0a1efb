package org.ciga.teamwork.trades;

/**
 * How a trade ended. It is certain: unless it is {@code DONE}, nothing changed hands, and nothing will.
 *
 * @param status how it ended
 * @param code for one that failed, the game's code, such as {@code no-money} or {@code out-of-reach}; otherwise empty
 */
public record TradeResult(Status status, String code) {

    /** The ways to end. */
    public enum Status {
        /** Everything changed hands. */
        DONE,
        /** The partner said no, or could not do its part. */
        REFUSED,
        /** The deadline passed. */
        EXPIRED,
        /** The game would not have it, or this member does not know what it was to tell. */
        FAILED
    }

    /** Whether everything changed hands. */
    public boolean isDone() {
        return status == Status.DONE;
    }
}
