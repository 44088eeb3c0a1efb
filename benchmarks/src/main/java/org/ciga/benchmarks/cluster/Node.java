package org.ciga.benchmarks.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Jvm;

/** A {@link NodeMain} in a JVM of its own. */
final class Node {
    private static final List<String> HASTE = List.of(
            "-XX:TieredStopAtLevel=1",
            "-Dpekko.cluster.gossip-interval=100ms",
            "-Dpekko.cluster.leader-actions-interval=100ms",
            "-Dpekko.cluster.sharding.rebalance-interval=300ms",
            "-Dpekko.cluster.split-brain-resolver.stable-after=1s",
            "-Dpekko.cluster.split-brain-resolver.down-all-when-unstable=off");

    final int number;
    private final Process process;
    private final BufferedReader output;
    private String address = "";

    enum Meter {
        CPU_NANOS,
        HEAP_BYTES,
        BYTES_RECEIVED
    }

    /** Only a tiny run changes any of the adapter's defaults. */
    Node(int number, int gamePort, List<String> seeds, boolean tiny) throws IOException {
        this.number = number;
        List<String> options = new ArrayList<>(List.of("-Xmx512m", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0"));
        options.addAll(tiny ? HASTE : List.of());
        List<String> arguments = new ArrayList<>(List.of(String.valueOf(number), String.valueOf(gamePort)));
        arguments.addAll(seeds);
        process = Jvm.start(options, NodeMain.class, arguments);
        output = process.inputReader(UTF_8);
    }

    /** Does not wait. */
    boolean hasJoined() {
        try {
            if (address.isEmpty() && (output.ready() || !process.isAlive())) {
                address = nextLine();
            }
        } catch (IOException e) {
            throw new BenchmarkFailure("cannot hear node " + number + ": " + e);
        }
        return !address.isEmpty();
    }

    String address() {
        return address;
    }

    long read(Meter meter) throws IOException {
        Writer input = process.outputWriter(UTF_8);
        input.write(meter + "\n");
        input.flush();
        return Long.parseLong(nextLine());
    }

    private String nextLine() throws IOException {
        String line = output.readLine();
        if (line == null) {
            throw new BenchmarkFailure("node " + number + " has stopped");
        }
        return line;
    }

    void kill() {
        process.destroyForcibly();
    }
}
