package org.ciga.cognitive;

/** A listener or a subscription, which lasts until it is closed or its body is released. Safe for any thread. */
public interface Registration extends AutoCloseable {

    /** Ends it. Closing it again does nothing. */
    @Override
    void close();
}
