package org.ciga.transport.internal.tcp;

import io.netty.channel.EventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where sockets get their thread, and with it the only clock that links go by. */
public final class LinkThreads {
    private static final ThreadLocal<@Nullable Supplier<EventLoopGroup>> SUPPLIED = new ThreadLocal<>();

    private LinkThreads() {}

    /** Has the games and links that the calling thread opens run on these loops, as a simulation needs. */
    public static void supply(Supplier<EventLoopGroup> loops) {
        SUPPLIED.set(loops);
    }

    /** A lone loop, since the end of a group starts Netty's global thread, which keeps a JVM alive for another second. */
    static EventLoopGroup start(String name) {
        Supplier<EventLoopGroup> supplied = SUPPLIED.get();
        return supplied != null
                ? supplied.get()
                : new SingleThreadIoEventLoop(null, new DefaultThreadFactory(name, true), NioIoHandler.newFactory());
    }
}
