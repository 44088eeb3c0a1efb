package org.ciga.protocol;

/** Where an instruction stands. Each one reaches exactly one final status. */
public enum ActionStatus {
    /** Accepted, and waiting for an earlier instruction or for a body resource. */
    SCHEDULED,
    /** Its preconditions held, and its body runs each tick. */
    RUNNING,
    /** Its effects hold. */
    SUCCEEDED,
    /** Its preconditions, its body or its effects failed. */
    FAILED,
    /** Stopped from outside: by the mind, another instruction, a deadline or the game. */
    ABORTED,
    /** Refused before anything ran. */
    REJECTED,
    /** The link was lost, so the mind cannot know how it ended. A game never sends this. */
    UNKNOWN;

    /** Whether no other status can follow this one. */
    public boolean isFinal() {
        return this != SCHEDULED && this != RUNNING;
    }
}
