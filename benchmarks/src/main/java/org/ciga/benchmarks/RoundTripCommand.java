package org.ciga.benchmarks;

import java.util.List;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.roundtrip.Latency;
import org.ciga.benchmarks.roundtrip.LockStep;
import picocli.CommandLine.Command;

/** The command line of {@code benchmarks/run round-trip}. */
@Command(
        name = "round-trip",
        description = "How long an instant action takes to come back, against raw sockets and gRPC.",
        footer = "%nParts: latency, lock-step.")
final class RoundTripCommand extends BenchmarkCommand {
    @Override
    List<Part> parts(Settings settings) {
        return List.of(new Latency(settings).part(), new LockStep(settings).part());
    }

    @Override
    Chart chart() {
        return Latency.CHART;
    }
}
