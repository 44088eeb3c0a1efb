package org.ciga.benchmarks.roundtrip;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.SplittableRandom;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.benchmarks.reporting.Target;
import org.ciga.ontology.Vec3;

/** Times one action after another on each route. The routes take turns, in short blocks. */
public final class Latency {
    private static final String NAME = "latency";
    private static final Column P50 = new Column("p50_us", "p50 us");
    private static final Column P99 = new Column("p99_us", "p99 us");
    private static final Column TRIPS = new Column("trips", "trips");
    private static final Target P50_VS_GRPC = new Target("p50_vs_grpc", "gRPC / CIGA", 1, 1.5);

    public static final Chart CHART =
            new Chart("An action's round trip", "median microseconds", "µs", P50, List.of(NAME));

    private static final double WARM_UP_SECONDS = 20;
    private static final double MEASURED_SECONDS = 30;
    private static final double BLOCK_SECONDS = 0.1;

    private final Settings settings;
    private final SplittableRandom random;

    public Latency(Settings settings) {
        this.settings = settings;
        random = new SplittableRandom(settings.seed());
    }

    public Part part() {
        return new Part(NAME, this::run);
    }

    private void run(Report report) {
        try (Route sockets = new SocketRoute();
                Route grpc = new GrpcRoute();
                Route ciga = new CigaRoute()) {
            List<Route> routes = List.of(sockets, grpc, ciga);
            takeTurns(routes, WARM_UP_SECONDS);
            List<Samples> micros = takeTurns(routes, MEASURED_SECONDS);
            Table table = report.table(NAME, "an instant action, from the call to its final status");
            fill(table.add("sockets", "raw sockets"), micros.get(0));
            fill(table.add("grpc", "gRPC stream"), micros.get(1));
            fill(table.add("ciga", "CIGA"), micros.get(2));
            report.headline(P50_VS_GRPC, micros.get(1).median() / micros.get(2).median());
            report.note(
                    "Round trips are wall time over loopback TCP, one at a time, with the caller's thread blocked. Each answer is checked.");
            report.note(
                    "CIGA's game thread updates without a pause, and is parked while a baseline is measured. The baselines have no game thread.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BenchmarkFailure("interrupted");
        }
    }

    private static void fill(Table.Row row, Samples micros) {
        row.put(P50, micros.median()).put(P99, micros.percentile(99)).put(TRIPS, micros.count());
    }

    private List<Samples> takeTurns(List<Route> routes, double seconds) throws IOException, InterruptedException {
        List<Samples> micros = routes.stream().map(route -> new Samples()).toList();
        long start = System.nanoTime();
        do {
            for (int i = 0; i < routes.size(); i++) {
                runBlock(routes.get(i), micros.get(i));
            }
        } while (System.nanoTime() - start < settings.nanos(seconds));
        return micros;
    }

    private void runBlock(Route route, Samples micros) throws IOException, InterruptedException {
        route.wake();
        long start = System.nanoTime();
        do {
            Vec3 destination = new Vec3(random.nextFloat(100), 0, random.nextFloat(100));
            long called = System.nanoTime();
            route.jump(destination);
            micros.add((System.nanoTime() - called) / 1e3);
            Vec3 reached = route.position();
            if (!reached.equals(destination)) {
                throw new BenchmarkFailure("a jump to " + destination + " ended at " + reached);
            }
        } while (System.nanoTime() - start < settings.nanos(BLOCK_SECONDS));
        route.rest();
    }
}
