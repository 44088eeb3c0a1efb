package org.ciga.transport.internal.tcp;

import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.SocketChannel;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.ciga.transport.Encoding;
import org.ciga.transport.internal.json.JsonRequests;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gets a mind's link a socket on which the game answers: at first, and whenever one is lost. On the link's thread. */
final class Caller {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    private final Dialer dialer;
    private final EventLoop thread;
    private final TcpLinkToGame link;
    private final NoticeReader reader;
    private final Retries retries;
    private @Nullable NoticeHandler handler;
    private @Nullable SocketChannel socket;
    private @Nullable Future<?> timer;
    private Duration timeout;
    private boolean hasBeenAnswered;
    private boolean hasSaidThatItWaits;

    Caller(Dialer dialer, EventLoop thread, TcpLinkToGame link, NoticeReader reader) {
        this.dialer = dialer;
        this.thread = thread;
        this.link = link;
        this.reader = reader;
        timeout = dialer.timeout();
        retries = new Retries(thread.ticker(), dialer.patience());
        retries.startOver();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void call() {
        NoticeHandler answers = new NoticeHandler(link, reader);
        handler = answers;
        try {
            ChannelFuture connected = dialer.open(
                    thread, timeout, Framing.decoder(dialer.encoding(), reader.maxBytes, () -> false), answers);
            socket = (SocketChannel) connected.channel();
            connected.addListener(done -> {
                if (!answers.isRetired()) {
                    greet(connected);
                }
            });
        } catch (UnknownHostException e) {
            link.refused(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            link.fail(String.valueOf(e.getMessage()));
        }
    }

    private void greet(ChannelFuture connected) {
        if (!connected.isSuccess()) {
            // Netty wraps the JDK's exception to add the address, which the mind's own message names.
            Throwable cause = Objects.requireNonNullElse(connected.cause().getCause(), connected.cause());
            link.cut(String.valueOf(cause.getMessage()));
            return;
        }
        SocketChannel opened = (SocketChannel) connected.channel();
        timer = thread.schedule(this::unanswered, TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS);
        if (dialer.encoding() == Encoding.BINARY) {
            Framing.write(opened, opened.alloc().buffer().writeInt(Framing.BINARY_OPENING));
        }
        Framing.write(opened, dialer.encoding(), Encoded.json(JsonRequests.write(link.nextHello())));
        opened.flush();
    }

    /** A game that takes connections and says nothing is stopped, as in a debugger, and a link waits as long as that lasts. */
    private void unanswered() {
        retries.startOver();
        link.refused("no welcome came within " + timeout.toMillis() + " ms");
    }

    /** Returns the socket on which the game has answered. Later calls go by the game's times. */
    SocketChannel answered(ToMind.Welcome terms) {
        stopTimer();
        hasBeenAnswered = true;
        timeout = terms.heartbeat().multipliedBy(Pulse.SILENT_BEATS);
        if (dialer.followsGrace()) {
            retries.goOnForAtLeast(terms.grace());
        }
        return Objects.requireNonNull(socket);
    }

    /** For the loss of a socket on which the game had answered. */
    void startOver() {
        retries.startOver();
    }

    /** Gives up the socket and calls again, or returns false if the game has been out of reach for too long. */
    boolean callAgain(String why) {
        hangUp();
        long wait = retries.next();
        if (wait == Retries.GIVE_UP) {
            return false;
        }
        if (!hasBeenAnswered && !hasSaidThatItWaits) {
            hasSaidThatItWaits = true;
            LOG.info("Waiting for a game at {}:{} ({})", dialer.host(), dialer.port(), why);
        }
        timer = thread.schedule(this::call, wait, TimeUnit.NANOSECONDS);
        return true;
    }

    void hangUp() {
        stopTimer();
        if (handler != null) {
            handler.retire();
        }
        if (socket != null) {
            Framing.close(socket);
        }
    }

    private void stopTimer() {
        if (timer != null) {
            timer.cancel(false);
        }
    }
}
