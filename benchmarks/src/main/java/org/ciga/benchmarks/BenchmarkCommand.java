package org.ciga.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Chart;
import org.ciga.benchmarks.reporting.Part;
import org.ciga.benchmarks.reporting.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options and the output that all benchmarks share. A benchmark is a list of named parts that fill a report. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BenchmarkCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Mixin
    private RunOptions options = new RunOptions();

    @Option(names = "--only", paramLabel = "PART", split = ",", description = "Run only these parts.")
    private List<String> only = new ArrayList<>();

    @Option(names = "--chart", paramLabel = "FILE.svg", description = "Also draw the main figures.")
    private @Nullable Path chartFile;

    /** The parts, in the order in which they run. */
    abstract List<Part> parts(Settings settings);

    abstract Chart chart();

    @Override
    public void run() {
        Settings settings = options.settings();
        List<Part> parts = chosen(parts(settings));
        if (chartFile != null) {
            checkChart(chartFile, parts);
        }
        Report report = new Report(Objects.requireNonNull(spec).name(), settings.conditions());
        for (Part part : parts) {
            long start = System.nanoTime();
            part.work().accept(report);
            commandLine().getErr().printf("%s took %.0f s%n", part.name(), (System.nanoTime() - start) / 1e9);
        }
        commandLine().getOut().println(options.json ? report.toJson() : report.toText());
        if (chartFile != null) {
            try {
                Files.writeString(chartFile, chart().draw(report));
            } catch (IOException e) {
                throw new BenchmarkFailure("cannot write the chart to " + chartFile + ": " + e);
            }
        }
    }

    private List<Part> chosen(List<Part> all) {
        List<String> names = all.stream().map(Part::name).toList();
        for (String name : only) {
            require(names.contains(name), "there is no part '" + name + "'; choose from " + String.join(", ", names));
        }
        return all.stream()
                .filter(part -> only.isEmpty() || only.contains(part.name()))
                .toList();
    }

    /** Refuses now what would otherwise fail after minutes of measuring. */
    private void checkChart(Path file, List<Part> parts) {
        Path folder = file.toAbsolutePath().getParent();
        require(
                folder != null
                        && Files.isDirectory(folder)
                        && !Files.isDirectory(file)
                        && Files.isWritable(Files.exists(file) ? file : folder),
                "cannot write the chart to " + file);
        List<String> drawn = chart().tables();
        require(
                parts.stream().map(Part::name).anyMatch(drawn::contains),
                "--chart needs one of the parts " + String.join(", ", drawn));
    }

    final boolean isGiven(String option) {
        return commandLine().getParseResult().hasMatchedOption(option);
    }

    final void require(boolean condition, String complaint) {
        if (!condition) {
            throw new ParameterException(commandLine(), complaint);
        }
    }

    private CommandLine commandLine() {
        return Objects.requireNonNull(spec).commandLine();
    }
}
