package org.ciga.pekko;

import java.io.IOException;
import java.util.BitSet;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.protocol.Printable;
import org.ciga.protocol.Reason;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This node's one link to one game, made anew whenever it has ended. Safe for any thread. */
final class Outpost implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger("org.ciga.pekko");
    private static final int RETRY_SECONDS = 1;

    final Game game;
    final Store store;
    final int shards;
    final AtomicInteger minds = new AtomicInteger();
    private final Function<CognitiveInterface, MindFactory> factories;
    private final ScheduledThreadPoolExecutor thread;
    private volatile @Nullable CognitiveInterface link;
    private volatile boolean closed;

    /** Confined to the thread, as are the next two. */
    private final BitSet hosted = new BitSet();

    /** The shards that came while there was no link. */
    private final BitSet arrived = new BitSet();

    private @Nullable Roster roster;

    Outpost(Game game, Store store, int shards, Function<CognitiveInterface, MindFactory> factories) {
        this.game = game;
        this.store = store;
        this.shards = shards;
        this.factories = factories;
        thread = new ScheduledThreadPoolExecutor(
                1,
                task -> {
                    Thread daemon = new Thread(task, "ciga-node");
                    daemon.setDaemon(true);
                    return daemon;
                },
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /** Waits until the link is up. */
    void connect() throws IOException {
        CognitiveInterface fresh = game.connect();
        link = fresh;
        try {
            if (closed) {
                throw new IOException("the node has closed");
            }
            MindFactory factory = factories.apply(fresh);
            run(() -> begin(fresh, factory));
        } catch (IOException | RuntimeException e) {
            fresh.close();
            throw e;
        }
    }

    private void begin(CognitiveInterface fresh, MindFactory factory) {
        Roster begun = new Roster(this, fresh, factory);
        roster = begun;
        arrived.stream().forEach(begun::takeCharge);
        arrived.clear();
        fresh.closed().thenAccept(why -> run(() -> lose(why)));
    }

    private void lose(Reason why) {
        roster = null;
        LOG.warn("The link to {} has ended, and is made anew: {}", game.name(), Printable.line(why.message()));
        runAfter(RETRY_SECONDS, this::reconnect);
    }

    /** It may hold up the thread, which has nothing urgent to do while there is no link. */
    private void reconnect() {
        try {
            connect();
        } catch (IOException | RuntimeException e) {
            if (!closed) {
                LOG.warn("Still no link to {}: {}", game.name(), Failures.line(e));
                runAfter(RETRY_SECONDS, this::reconnect);
            }
        }
    }

    /** Minds stay when their shard goes, until its new node has taken their bodies over. So a body is never without. */
    void host(int shard, boolean isHere) {
        run(() -> {
            hosted.set(shard, isHere);
            arrived.set(shard, isHere && roster == null);
            if (isHere && roster != null) {
                roster.takeCharge(shard);
            }
        });
    }

    /** Takes over whatever other nodes still hold of this one's shards. */
    void reclaim() {
        run(() -> {
            if (roster == null) {
                arrived.or(hosted);
            } else {
                hosted.stream().forEach(roster::takeCharge);
            }
        });
    }

    /** On the thread. */
    boolean hosts(int shard) {
        return hosted.get(shard);
    }

    void run(Runnable task) {
        runAfter(0, task);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is logged.
    void runAfter(long seconds, Runnable task) {
        thread.schedule(
                () -> {
                    try {
                        task.run();
                    } catch (RuntimeException | Error bug) {
                        LOG.error("The node failed in its work for {}", game.name(), bug);
                    }
                },
                seconds,
                TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        closed = true;
        thread.shutdownNow();
        CognitiveInterface last = link;
        if (last != null) {
            last.close();
        }
        minds.set(0);
    }
}
