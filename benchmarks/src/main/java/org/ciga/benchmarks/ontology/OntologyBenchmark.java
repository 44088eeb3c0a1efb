package org.ciga.benchmarks.ontology;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.benchmarks.measuring.Samples;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Column;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.reporting.Table;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;

/** Loads the crowd's ontology as a game that starts does, and generated ones of each {@link Shape}. */
public final class OntologyBenchmark {
    private static final Column CPU = new Column("cpu_ms", "CPU ms");
    private static final Column SIZE = new Column("megabytes", "MB of Turtle");
    private static final String CROWD = "/org/ciga/benchmarks/crowd/ciga/crowd.ttl";

    public static final Chart CHART =
            new Chart("Loading an ontology", "median milliseconds of CPU", "ms", CPU, List.of("first", "shapes"));

    private final int runs;
    private final List<Integer> sizes;

    public OntologyBenchmark(Settings settings) {
        runs = settings.tiny() ? 1 : 3;
        sizes = settings.tiny() ? List.of(40) : List.of(2_000, 16_000);
    }

    public List<Part> parts() {
        return List.of(new Part("first", this::first), new Part("shapes", this::shapes));
    }

    private void first(Report report) {
        Table table = report.table("first", "the crowd's ontology, first thing in a new JVM");
        try (InputStream crowd = Objects.requireNonNull(OntologyBenchmark.class.getResourceAsStream(CROWD))) {
            Path turtle = scratchFile(".ttl");
            Files.copy(crowd, turtle, StandardCopyOption.REPLACE_EXISTING);
            Path json = Files.writeString(
                    scratchFile(".json"), Ontologies.load(turtle).toJson());
            table.add("owl", "as OWL").put(CPU, inNewJvms(turtle));
            table.add("schema", "as a schema file").put(CPU, inNewJvms(json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        noteMethod(report);
    }

    private static Path scratchFile(String ending) throws IOException {
        Path file = Files.createTempFile("ciga-benchmark", ending);
        file.toFile().deleteOnExit();
        return file;
    }

    private double inNewJvms(Path file) throws IOException {
        Samples times = new Samples();
        for (int run = 0; run < runs; run++) {
            times.add(FirstLoad.millis(file));
        }
        return times.median();
    }

    private void shapes(Report report) {
        Table table = report.table("shapes", "generated ontologies, in a warm JVM");
        for (Shape shape : Shape.values()) {
            timeLoads(shape.turtle(sizes.get(0)), sizes.get(0));
        }
        for (Shape shape : Shape.values()) {
            for (int classes : sizes) {
                String turtle = shape.turtle(classes);
                table.add(
                                shape.name().toLowerCase(Locale.ROOT) + "_" + classes,
                                String.format(Locale.ROOT, "%,d classes: %s", classes, shape.label))
                        .put(CPU, timeLoads(turtle, classes))
                        .put(SIZE, turtle.length() / 1e6);
            }
        }
        noteMethod(report);
    }

    private double timeLoads(String turtle, int classes) {
        Samples times = new Samples();
        for (int run = 0; run < runs; run++) {
            long start = Meters.threadCpuNanos();
            Schema schema = Ontologies.parse(turtle);
            times.add((Meters.threadCpuNanos() - start) / 1e6);
            if (schema.concepts().size() < classes || !schema.warnings().isEmpty()) {
                throw new BenchmarkFailure("a generated ontology was not understood whole: " + schema.warnings());
            }
        }
        return times.median();
    }

    private void noteMethod(Report report) {
        report.note("Times are the loading thread's CPU, as the median of " + runs + ".");
    }
}
