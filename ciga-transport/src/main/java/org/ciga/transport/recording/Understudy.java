package org.ciga.transport.recording;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.ciga.ontology.Schema;
import org.ciga.protocol.BodyOffer;
import org.ciga.transport.internal.link.Game;
import org.ciga.transport.internal.link.LinkToMind;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;

/** A lock-step game of one body, as far as a link can tell. It grants the body at once, and queues what comes after. */
final class Understudy implements Game {
    private final Part part;
    private final BlockingQueue<ToGame.ForBody> requests = new LinkedBlockingQueue<>();
    private @Nullable LinkToMind holder;

    Understudy(Part part) {
        this.part = part;
    }

    @Override
    public Schema schema() {
        return part.type.schema();
    }

    @Override
    public Receiver accept(LinkToMind link) {
        return new Receiver() {
            @Override
            public void receive(ToGame request) {
                answer(link, request);
            }

            @Override
            public boolean isWelcomed() {
                return true;
            }

            @Override
            public void refuse(ToMind.Refused error) {
                link.send(error);
            }

            @Override
            public boolean hasRunSinceLastAsked() {
                return true;
            }

            @Override
            public void closed(Ending ending) {
                answer(link, new ToGame.Release(null, part.body));
            }
        };
    }

    private synchronized void answer(LinkToMind link, ToGame request) {
        if (request instanceof ToGame.Hello) {
            List<BodyOffer> offers = List.of(new BodyOffer(part.body, part.type, holder != null, false, 0));
            link.send(new ToMind.Welcome(
                    "",
                    "a recording",
                    schema(),
                    part.unimplemented,
                    offers,
                    true,
                    part.start,
                    part.world,
                    Duration.ZERO,
                    Duration.ZERO));
        } else if (request instanceof ToGame.Embody embody && embody.body().equals(part.body) && holder == null) {
            holder = link;
            ToMind.Inherited estate = part.estate;
            link.send(
                    estate == null
                            ? new ToMind.Ok(request.ref(), part.body, null)
                            : new ToMind.Inherited(request.ref(), part.body, estate.subscriptions(), estate.actions()));
        } else if (request instanceof ToGame.ForBody forBody && link == holder) {
            requests.add(forBody);
        } else {
            link.send(new ToMind.Refused(
                    request.ref(), "not-allowed", "a playback has only the body '" + part.body + "', for one mind"));
        }
    }

    /** Null if none comes in time. */
    ToGame.@Nullable ForBody nextRequest(long nanos) throws InterruptedException {
        return requests.poll(nanos, TimeUnit.NANOSECONDS);
    }

    synchronized void send(ToMind message) {
        if (holder != null) {
            holder.send(message);
        }
    }

    synchronized void close() {
        if (holder != null) {
            holder.close();
        }
    }
}
