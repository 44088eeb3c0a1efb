package org.ciga.benchmarks.soak;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.ciga.benchmarks.arena.Whims;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Patience;
import org.ciga.benchmarks.proxy.FaultyProxy;
import org.ciga.cognitive.ActionHandle;
import org.ciga.cognitive.Body;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.Connector;
import org.ciga.protocol.ActionStatus;
import org.ciga.transport.Encoding;

/** A way for a mind to come and go. Each has a body of its own, and blocks until its mind has gone. */
enum Visit {
    CLOSES,
    RELEASES,
    SPAWNS,
    RESUMES,
    NEVER_RETURNS,
    RAW_FALLS_SILENT,
    RAW_STOPS_READING;

    private static final int ACTIONS = 12;
    private static final int RAW_ACTIONS = 400;

    String body() {
        return name().toLowerCase(Locale.ROOT);
    }

    void pay(InetSocketAddress game, long seed) {
        try {
            if (this == RAW_FALLS_SILENT || this == RAW_STOPS_READING) {
                payRaw(game);
            } else {
                payInJava(game, seed);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void payInJava(InetSocketAddress game, long seed) throws IOException {
        Connector connector = CognitiveInterface.connector()
                .encoding(seed % 2 == 0 ? Encoding.BINARY : Encoding.JSON)
                .retryFor(this == NEVER_RETURNS ? Soak.LINK_TIMEOUT : Duration.ofMinutes(1));
        try (FaultyProxy proxy = new FaultyProxy(game, Soak.LINK_TIMEOUT, seed);
                CognitiveInterface link = proxy.connect(connector)) {
            Body body = link.embody(body());
            Whims whims = new Whims(this == SPAWNS ? link.spawn("Person", Map.of()) : body, seed);
            act(whims, this == RESUMES ? proxy::cut : () -> {});
            whims.act(0);
            if (this == RELEASES) {
                body.release();
                Patience.await("a release", body.released().toCompletableFuture()::isDone);
            } else if (this == NEVER_RETURNS) {
                proxy.cutForGood();
                Patience.await("a mind to give up", () -> !link.isOpen());
                return;
            }
            closeFirst(link, proxy);
        }
    }

    /** The goodbye must get through before the proxy goes. */
    private static void closeFirst(CognitiveInterface link, FaultyProxy proxy) {
        link.close();
        Patience.await("a goodbye", () -> !proxy.isSound());
    }

    private void act(Whims whims, Runnable meanwhile) {
        List<ActionHandle> handles =
                IntStream.range(0, ACTIONS).mapToObj(whims::act).toList();
        meanwhile.run();
        Patience.await("actions to end", () -> handles.stream().allMatch(ActionHandle::isDone));
        if (handles.stream().anyMatch(handle -> handle.feedback().status() == ActionStatus.UNKNOWN)) {
            throw new BenchmarkFailure("the mind that " + body() + " lost its link");
        }
    }

    /** Neither reads. One has promised heartbeats and sends none; the other asks for much, and then just closes. */
    private void payRaw(InetSocketAddress game) throws IOException {
        boolean silent = this == RAW_FALLS_SILENT;
        StringBuilder lines = new StringBuilder("{\"type\":\"hello\",\"protocol\":1,\"resumable\":" + silent + "}\n")
                .append("{\"type\":\"embody\",\"ref\":1,\"body\":\"" + body() + "\"}\n");
        for (int i = 0; i < (silent ? ACTIONS : RAW_ACTIONS); i++) {
            lines.append("{\"type\":\"act\",\"body\":\"" + body() + "\",\"id\":\"a" + i
                    + "\",\"action\":\"Walk\",\"args\":{\"serial\":1,\"ticks\":1}}\n");
        }
        try (Socket socket = new Socket()) {
            socket.setReceiveBufferSize(1024);
            socket.connect(game);
            socket.getOutputStream().write(lines.toString().getBytes(StandardCharsets.UTF_8));
            LockSupport.parkNanos(Soak.LINK_TIMEOUT.toNanos() * 3 / 2);
        }
    }
}
