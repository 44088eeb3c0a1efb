package org.ciga.benchmarks;

import java.util.List;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.ontology.OntologyBenchmark;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Part;
import picocli.CommandLine.Command;

/** The command line of {@code benchmarks/run ontology}. */
@Command(
        name = "ontology",
        description = "How long it takes to load a small ontology in a new JVM, and large ones of five shapes.",
        footer = "%nParts: first, shapes.")
final class OntologyCommand extends BenchmarkCommand {
    @Override
    List<Part> parts(Settings settings) {
        return new OntologyBenchmark(settings).parts();
    }

    @Override
    Chart chart() {
        return OntologyBenchmark.CHART;
    }
}
