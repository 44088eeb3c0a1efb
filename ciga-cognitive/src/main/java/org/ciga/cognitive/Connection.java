package org.ciga.cognitive;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ciga.ontology.Concept;
import org.ciga.protocol.Printable;
import org.ciga.protocol.Reason;
import org.ciga.transport.internal.link.LinkToGame;
import org.ciga.transport.internal.message.BadMessage;
import org.ciga.transport.internal.message.ToGame;
import org.ciga.transport.internal.message.ToMind;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the state of one link, and routes what it brings. */
final class Connection implements LinkToGame.Receiver {

    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.cognitive");

    final Executor threads;
    final Announcements announcements;
    final CompletableFuture<ToMind.Welcome> welcome = new CompletableFuture<>();
    final CompletableFuture<Reason> closed = new CompletableFuture<>();
    final LinkToGame link;

    private final Roster roster;
    private final Requests requests;
    private final int remembered;
    private final long memory;
    private @Nullable Reason ending;
    private String game = "";
    private boolean connected;

    /** The link brings nothing until it is opened. */
    Connection(
            Function<LinkToGame.Receiver, LinkToGame> newLink,
            Consumer<Throwable> onException,
            int remembered,
            long memory) {
        this.memory = memory;
        this.remembered = remembered;
        threads = new CallbackThreads(onException);
        announcements = new Announcements(threads);
        link = newLink.apply(this);
        requests = new Requests(link);
        roster = new Roster(link, requests, announcements, threads);
    }

    /** Sends a request for a body. The answer completes on the link's thread, so no user code may hang on it. */
    synchronized CompletableFuture<Body> request(Function<Object, ToGame> message, @Nullable Mind mind) {
        return ending == null
                ? roster.request(message, mind)
                : CompletableFuture.failedFuture(new RefusedException(ending));
    }

    synchronized CompletableFuture<Void> reset(long seed) {
        return ending == null
                ? requests.send(ref -> new ToGame.Reset(ref, seed), (grant, answer) -> answer.complete(null))
                : CompletableFuture.failedFuture(new RefusedException(ending));
    }

    synchronized void embodyAll(Map<Concept, Mind> byClass, boolean asFallbacks) {
        if (ending == null) {
            roster.recruit(byClass, asFallbacks);
        }
    }

    synchronized void stopOwnerPacing() {
        roster.stopOwnerPacing();
    }

    @Override
    public synchronized void receive(ToMind message) {
        if (ending != null) {
            return;
        }
        if (message instanceof ToMind.Batch batch) {
            announcements.ticked(batch.tick(), batch.time());
            Holding holding = roster.holding(batch.body());
            if (holding != null) {
                holding.arrivals.receive(batch);
            }
        } else if (message instanceof ToMind.Time time) {
            announcements.timed(time.time());
            roster.holdings()
                    .forEach(holding -> holding.arrivals.receiveTime(time.time().seconds()));
            roster.giveUpAwaitedOnceTicking(time.time());
        } else if (message instanceof ToMind.Ok ok) {
            requests.granted(ok.ref(), ok.body(), null);
            checkMemory();
        } else if (message instanceof ToMind.Inherited estate) {
            roster.rejoinIfAskedFor(estate);
            requests.granted(estate.ref(), estate.body(), estate);
            checkMemory();
        } else if (message instanceof ToMind.Answered answered) {
            Holding asker = roster.holding(answered.body());
            if (asker != null) {
                asker.questions.answered(answered);
            }
        } else if (message instanceof ToMind.Refused error) {
            refused(error);
        } else if (message instanceof ToMind.Offered offered) {
            announcements.offered(offered.offer());
            roster.takeIfWanted(offered.offer());
            checkMemory();
        } else if (message instanceof ToMind.Withdrawn withdrawn) {
            announcements.withdrawn(withdrawn.body());
        } else if (message instanceof ToMind.Released released) {
            roster.released(released);
        } else if (message instanceof ToMind.Resumed) {
            LOG.info("The link is back");
            roster.holdings().forEach(holding -> holding.arrivals.startCatchingUp());
            connected = true;
        } else if (message instanceof ToMind.Current) {
            roster.holdings().forEach(holding -> holding.arrivals.stopCatchingUp());
        } else if (message instanceof ToMind.NewWorld newWorld) {
            roster.enter(newWorld);
        } else if (message instanceof ToMind.Welcome greeting) {
            enter(greeting);
            welcome.complete(greeting);
        }
    }

    private void enter(ToMind.Welcome greeting) {
        connected = true;
        game = greeting.game();
        announcements.unimplemented = greeting.unimplemented();
        announcements.timed(greeting.time());
        announcements.replace(greeting.bodies());
        roster.enter(greeting);
    }

    private void checkMemory() {
        if (roster.weight() > memory) {
            throw BadMessage.overMemory("the bodies on offer and held", memory);
        }
    }

    private void refused(ToMind.Refused error) {
        // What was sent just as the game took a body back is answered by its release.
        if (!requests.refused(error)
                && !roster.refused(error)
                && !welcome.completeExceptionally(new RefusedException(error.code(), error.message()))
                && !error.code().equals("not-held")) {
            LOG.warn("The game reports: {} ({})", Printable.line(error.message()), Printable.line(error.code()));
        }
    }

    @Override
    public synchronized void interrupted(String why) {
        connected = false;
        LOG.info("The link is down, and is trying to get back: {}", Printable.line(why));
    }

    @Override
    public synchronized void welcomedAnew(ToMind.Welcome greeting, Runnable dropUnsent) {
        ToMind.Welcome first = welcome.join();
        if (greeting.game().equals(game)) {
            end(new Reason(LinkToGame.LOST, "the link was down for longer than the game's grace period"));
        } else if (greeting.schema() != first.schema() || greeting.lockStep() != first.lockStep()) {
            end(new Reason(Roster.RESTARTED.code(), "the game has restarted with another ontology or clock"));
        } else if (ending == null) {
            LOG.info("The game has restarted, so its bodies are taken anew");
            requests.refuseAll(Roster.RESTARTED);
            roster.restart(greeting);
        }
        dropUnsent.run();
        if (ending == null) {
            enter(greeting);
        }
    }

    @Override
    public int remembered() {
        return remembered;
    }

    @Override
    public synchronized int bodiesAskedFor() {
        return (int) Math.min(Integer.MAX_VALUE, roster.askedFor());
    }

    @Override
    public void closed(Reason why) {
        end(why);
    }

    /** Ends every request and holding, closes the link, and completes {@link #closed} after the last callbacks. */
    @SuppressWarnings("FutureReturnValueIgnored") // None of these stages can fail.
    synchronized void end(Reason reason) {
        if (ending == null) {
            ending = reason;
            welcome.completeExceptionally(new RefusedException(reason));
            requests.refuseAll(reason);
            announcements.end();
            CompletableFuture<Void> lastCallbacks = roster.end(reason);
            link.close();
            lastCallbacks.thenRunAsync(() -> closed.complete(reason), threads);
        }
    }

    synchronized boolean isConnected() {
        return ending == null && connected;
    }

    synchronized boolean isOpen() {
        return ending == null;
    }
}
