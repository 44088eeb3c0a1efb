package org.ciga.benchmarks.crowd.baselines;

import com.fasterxml.jackson.core.JsonParser;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.ciga.benchmarks.crowd.game.Crowd;
import org.ciga.benchmarks.crowd.trial.Trial;
import org.ciga.benchmarks.crowd.trial.Variant;
import org.ciga.benchmarks.measuring.Loopback;
import org.ciga.benchmarks.measuring.Patience;

/** JSON snapshots that cross one loopback socket, to a thread that parses them into a view for each agent. */
final class SentSnapshots implements Variant {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Crowd crowd;
    private final Loopback sockets = Loopback.open();
    private final Tally tally = new Tally();
    private final Snapshots snapshots;
    private final List<List<EntityCodec.Parsed>> views;
    private final AtomicLong ticksParsed = new AtomicLong();
    private final CompletableFuture<Void> parsing;
    private long ticksSent;

    SentSnapshots(Crowd crowd) {
        this.crowd = crowd;
        views = new ArrayList<>(Collections.nCopies(crowd.scene().agents(), List.of()));
        try {
            tally.destination = new BufferedOutputStream(sockets.game().getOutputStream(), BUFFER_BYTES);
            snapshots = new FullSnapshots(crowd, Snapshots.JSON, tally);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        parsing = CompletableFuture.runAsync(this::parse, task -> new Thread(task, Trial.MIND_THREAD).start());
    }

    private void parse() {
        try (JsonParser in = Snapshots.JSON.createParser(
                new BufferedInputStream(sockets.mind().getInputStream(), BUFFER_BYTES))) {
            for (int agent = 0; in.nextToken() != null; agent = (agent + 1) % views.size()) {
                views.set(agent, EntityCodec.readView(in));
                if (agent == views.size() - 1) {
                    ticksParsed.incrementAndGet();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void sense() {
        try {
            snapshots.write();
            ticksSent++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void awaitMinds() {
        Patience.await("the JSON to be parsed", () -> ticksParsed.get() == ticksSent || parsing.isDone());
        if (parsing.isDone()) {
            parsing.join();
        }
    }

    @Override
    public long bytes() {
        return tally.bytes;
    }

    @Override
    public long prove() {
        return EntityCodec.prove(crowd, views);
    }

    @Override
    public void close() {
        sockets.close();
    }
}
