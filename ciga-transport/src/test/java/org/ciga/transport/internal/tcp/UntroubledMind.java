package org.ciga.transport.internal.tcp;

import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.ToMind;

/** A mind's end of a link, for tests in which nothing may happen to that link. */
interface UntroubledMind extends LinkToGame.Receiver {
    @Override
    default void interrupted(String why) {
        throw new AssertionError(why);
    }

    @Override
    default void welcomedAnew(ToMind.Welcome welcome, Runnable dropUnsent) {
        throw new AssertionError(welcome);
    }

    @Override
    default void closed(Reason why) {
        throw new AssertionError(why);
    }
}
