package org.ciga.transport.internal.message;

/** The protocol's version, and the bounds that both ends rely on. The page on the wire protocol lists them. */
public final class Limits {
    public static final int PROTOCOL = 1;

    /** The largest message that a game accepts, and the size of the parts in which it sends percepts. */
    public static final int MESSAGE_BYTES = 1 << 20;

    /** The largest schema, or tick of percepts, that the Java client accepts. */
    public static final int INCOMING_BYTES = 256 << 20;

    /** For the ids of objects, actions and subscriptions. */
    public static final int ID_CHARS = 256;

    /** For an intent's receivers and text fields together. */
    public static final int INTENT_CHARS = 1 << 16;

    /** For each body. */
    public static final int PENDING_ACTIONS = 256;

    /** How many ended actions of each body are remembered, to refuse their ids and to answer {@code after}. */
    public static final int RECENT_ACTIONS = 256;

    /** For each body. */
    public static final int SUBSCRIPTIONS = 64;

    /** For each body; past this the oldest is dropped. */
    public static final int UNREAD_EVENTS = 4096;

    /** Messages and action feedback for each body; past this the body is released. */
    public static final int UNREAD_RELIABLE = 16_384;

    /** Messages that wait on one link, in either direction; past this the link is stuck, and closes. */
    public static final int QUEUED_MESSAGES = 1 << 18;

    private Limits() {}
}
