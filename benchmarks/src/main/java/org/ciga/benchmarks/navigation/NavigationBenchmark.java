package org.ciga.benchmarks.navigation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.benchmarks.reporting.Target;
import org.ciga.navigation.NavigationMap;
import org.ciga.navigation.Plan;
import org.ciga.navigation.Stop;
import org.ciga.navigation.graph.WaypointGraph;
import org.ciga.navigation.mesh.NavigationMesh;
import org.ciga.navigation.mesh.Shape;
import org.ciga.ontology.Vec3;

/** Bakes a {@link Quarry}, finds paths in it, and adds and removes obstacles. */
public final class NavigationBenchmark {
    private static final Column MEDIAN = new Column("p50_ms", "median ms");
    private static final Column SLOW = new Column("p99_ms", "99th percentile");
    private static final Column ALL_CPU = new Column("process_cpu_ms", "CPU ms of all threads");
    private static final Column FOUND = new Column("found_percent", "% with a route");
    private static final Target COLD = new Target("cold_bake_ms", "the first bake in a JVM", 1000, 500);
    private static final Target WARM = new Target("warm_bake_ms", "a later bake", 1000, 250);

    public static final Chart CHART =
            new Chart("Navigation", "median milliseconds", "ms", MEDIAN, List.of("bake", "paths", "obstacles"));

    private final Settings settings;

    public NavigationBenchmark(Settings settings) {
        this.settings = settings;
    }

    public List<Part> parts() {
        return List.of(
                new Part("bake", this::bake), new Part("paths", this::paths), new Part("obstacles", this::obstacles));
    }

    private int rounds(int inFullRun) {
        return settings.tiny() ? 2 + inFullRun / 200 : inFullRun;
    }

    private static double millis(LongSupplier nanos, Runnable work) {
        long start = nanos.getAsLong();
        work.run();
        return (nanos.getAsLong() - start) / 1e6;
    }

    private void bake(Report report) {
        Quarry quarry = new Quarry(settings);
        Table table = report.table("bake", "from boxes to a mesh");
        report.headline(COLD, timeBakes(quarry, 1, table.add("cold", "the first, with class loading")));
        for (int i = 0; i < rounds(15); i++) {
            quarry.bake();
        }
        report.headline(WARM, timeBakes(quarry, rounds(15), table.add("warm", "later ones")));
        report.note(String.format(
                Locale.ROOT,
                "The level is %.0f m square with %d turned boxes, for a body of radius %.1f m, in cells of %.2f m. A bake uses every core, and is in wall time; its CPU includes the JIT's. Other times are the calling thread's CPU.",
                quarry.side,
                quarry.blocks.size(),
                Quarry.RADIUS,
                Quarry.CELL));
    }

    /** Returns the median wall time. */
    private static double timeBakes(Quarry quarry, int count, Table.Row row) {
        Samples wall = new Samples();
        Samples cpu = new Samples();
        for (int i = 0; i < count; i++) {
            cpu.add(millis(Meters::processCpuNanos, () -> wall.add(millis(System::nanoTime, quarry::bake))));
        }
        row.put(MEDIAN, wall.median()).put(ALL_CPU, cpu.median());
        return wall.median();
    }

    private void paths(Report report) {
        Quarry quarry = new Quarry(settings);
        Table table = report.table("paths", "a route between two random free points");
        WaypointGraph graph = quarry.graph();
        List<Vec3> points =
                Stream.generate(quarry::freePoint).limit(rounds(2000)).toList();
        findPaths(quarry.bake(), points, table.add("mesh", "the mesh")).forEach(corner -> requireClear(quarry, corner));
        findPaths(
                graph, points, table.add("graph", "a graph of " + graph.nodes().size() + " nodes"));
        report.note(
                "Paths are timed in a second pass over the same points. No corner of a mesh's route may touch a box.");
    }

    /** Returns the stops of all the routes. */
    private static List<Stop> findPaths(NavigationMap map, List<Vec3> points, Table.Row row) {
        List<Plan> plans = new ArrayList<>();
        Samples times = new Samples();
        for (boolean isMeasured : List.of(false, true)) {
            plans.clear();
            for (int i = 1; i < points.size(); i++) {
                Vec3 from = points.get(i - 1);
                Stop goal = Stop.at(points.get(i));
                double millis = millis(Meters::threadCpuNanos, () -> plans.add(map.plan(from, goal, List.of())));
                if (isMeasured) {
                    times.add(millis);
                }
            }
        }
        plans.removeIf(Plan.NoRoute.class::isInstance);
        fill(row, times).put(FOUND, 100.0 * plans.size() / times.count());
        return plans.stream()
                .flatMap(plan -> ((Plan.Route) plan).stops().stream())
                .toList();
    }

    private static void requireClear(Quarry quarry, Stop corner) {
        if (!quarry.isClear(corner.position(), 0)) {
            throw new BenchmarkFailure("a route goes through a box at " + corner.position());
        }
    }

    private void obstacles(Report report) {
        Quarry quarry = new Quarry(settings);
        NavigationMesh mesh = quarry.bake();
        Samples times = new Samples();
        for (int i = -rounds(200); i < rounds(200); i++) {
            Shape box = quarry.newBlock().shape();
            double adding = millis(Meters::threadCpuNanos, () -> mesh.addObstacle(box));
            double removing = millis(Meters::threadCpuNanos, () -> mesh.removeObstacle(box));
            if (i >= 0) {
                times.add(adding);
                times.add(removing);
            }
        }
        fill(
                report.table("obstacles", "baking again the tiles that one box touches")
                        .add("change", "adding or removing it"),
                times);
    }

    private static Table.Row fill(Table.Row row, Samples times) {
        return row.put(MEDIAN, times.median()).put(SLOW, times.percentile(99));
    }
}
