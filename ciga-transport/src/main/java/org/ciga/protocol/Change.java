package org.ciga.protocol;

/** What happened to an object in a body's view. */
public enum Change {
    /** It came into view. */
    APPEARED,
    /** Some of its attributes changed, or became known or unknown. */
    CHANGED,
    /** It is no longer perceived, or no longer matches a subscription. It may still exist. */
    DISAPPEARED,
    /** The body perceived its end. */
    DESTROYED
}
