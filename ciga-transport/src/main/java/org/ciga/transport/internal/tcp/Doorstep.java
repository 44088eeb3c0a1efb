package org.ciga.transport.internal.tcp;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.SocketChannel;
import io.netty.util.concurrent.ScheduledFuture;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.json.JsonNotices;
import org.ciga.transport.internal.message.Limits;
import org.ciga.transport.internal.message.ToMind;

/** Bounds the time and the bytes that a connection has before its hello is accepted, and how many there are like it. */
final class Doorstep extends ChannelInboundHandlerAdapter {
    private static final int MAX_WAITING = 512;

    private final SocketChannel channel;
    private final Set<Doorstep> waiting;
    private final ScheduledFuture<?> timer;
    private int bytes;
    private boolean turnedAway;

    /** The set is shared by a server's connections, and keeps the order in which they came. */
    Doorstep(SocketChannel channel, Duration helloTime, Set<Doorstep> waiting) {
        this.channel = channel;
        this.waiting = waiting;
        // The oldest goes, so that connections which say nothing cannot keep out one that speaks at once.
        if (waiting.size() == MAX_WAITING) {
            waiting.iterator().next().evict();
        }
        waiting.add(this);
        timer = channel.eventLoop()
                .schedule(
                        () -> turnAway(
                                "hello-timeout", "no hello came within " + helloTime.toMillis() + " ms", Encoding.JSON),
                        TimeUnit.NANOSECONDS.convert(helloTime),
                        TimeUnit.NANOSECONDS);
    }

    private void evict() {
        waiting.remove(this);
        turnAway("too-many-links", MAX_WAITING + " newer connections are waiting to say hello", Encoding.JSON);
        // As a task, so that it comes after the writing of that.
        channel.eventLoop().execute(() -> Framing.close(channel));
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf in = (ByteBuf) message;
        int allowed = turnedAway ? 0 : Math.min(in.readableBytes(), Limits.HELLO_BYTES - bytes);
        if (allowed > 0) {
            bytes += allowed;
            context.fireChannelRead(in.readRetainedSlice(allowed));
        }
        RequestHandler requests = context.pipeline().get(RequestHandler.class);
        if (requests != null && requests.isWelcomed()) {
            context.fireChannelRead(in);
            context.pipeline().remove(this);
            return;
        }
        if (in.isReadable()) {
            turnAway("too-large", "a hello must come within the first " + Limits.HELLO_BYTES + " bytes", Encoding.JSON);
        }
        in.release();
    }

    /** Says why, in the link's encoding or else in the likely one, and drops all that comes after. */
    void turnAway(String code, String why, Encoding likely) {
        if (turnedAway) {
            return;
        }
        turnedAway = true;
        ToMind.Refused refusal = new ToMind.Refused(null, code, why);
        RequestHandler requests = channel.pipeline().get(RequestHandler.class);
        if (requests != null) {
            requests.closeWith(refusal);
        } else {
            Framing.write(channel, likely, Encoded.json(JsonNotices.write(refusal)));
            Framing.finish(channel);
            Framing.closeSoon(channel);
        }
    }

    /** Also called once the connection has closed. */
    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        timer.cancel(false);
        waiting.remove(this);
    }
}
