package org.ciga.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The options and the output of a run that passes or fails. It prints its summary either way. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class ProofCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private RunOptions options = new RunOptions();

    abstract Findings prove(Settings settings, Report report) throws IOException;

    @Override
    public void run() {
        Settings settings = options.settings();
        Report report = new Report(spec().name(), settings.conditions());
        try {
            Findings findings = prove(settings, report);
            spec().commandLine().getOut().println(options.json ? asJson(findings, report) : asText(findings, report));
            if (!findings.failures().isEmpty()) {
                throw new BenchmarkFailure(String.join("; ", findings.failures()));
            }
        } catch (BenchmarkFailure | IOException e) {
            throw new BenchmarkFailure(
                    spec().name() + " failed with --seed " + settings.seed() + ": " + e.getMessage());
        }
    }

    private static String asJson(Findings findings, Report report) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        ObjectNode summary = mapper.valueToTree(findings.summary());
        summary.setAll((ObjectNode) mapper.readTree(report.toJson()));
        return summary.toString();
    }

    private static String asText(Findings findings, Report report) {
        return findings.summary().entrySet().stream()
                .map(field -> field.getKey() + " " + field.getValue())
                .collect(Collectors.joining("\n", report.toText() + "\n\nsummary:\n", ""));
    }

    final CommandSpec spec() {
        return Objects.requireNonNull(spec);
    }
}
