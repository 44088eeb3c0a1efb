package org.ciga.transport;

/** How messages are written on a TCP link. A game accepts both on its one port. */
public enum Encoding {
    /** Compact, and sends each change once however many of the link's bodies see it. */
    BINARY,
    /** One JSON object a line. */
    JSON
}
