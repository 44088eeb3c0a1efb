package org.ciga.physical.governing;

/**
 * What a body does when its mind is lost: its link has ended with no goodbye, and has not been resumed in time. A body
 * that a mind has spawned is removed, whatever the choice.
 */
public enum WhenLost {
    /** Its actions are aborted, and it is free for any mind. */
    ABORT,
    /** It is free for any mind, and until one takes it goes on with its actions, those that were waiting too. */
    FINISH,
    /** Its actions are aborted, and it goes to a mind that stands by, until any other mind takes it. */
    HAND_OVER
}
