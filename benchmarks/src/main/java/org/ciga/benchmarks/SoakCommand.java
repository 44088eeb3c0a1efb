package org.ciga.benchmarks;

import java.io.IOException;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Report;
import org.ciga.benchmarks.soak.Soak;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line of {@code benchmarks/run soak}. */
@Command(
        name = "soak",
        description = "Whether heap, direct memory, threads and open files stay flat as minds come and go.",
        footer = "%nExits with 1 if one of them grows, unless the run is --tiny.")
final class SoakCommand extends ProofCommand {
    @Option(names = "--minutes", paramLabel = "N", description = "How long to run, from 2 up. Default: 20.")
    private double minutes = 20;

    @Override
    Findings prove(Settings settings, Report report) throws IOException {
        if (!(minutes >= 2) || Double.isInfinite(minutes)) {
            throw new ParameterException(spec().commandLine(), "--minutes must be 2 or more, not " + minutes);
        }
        return Soak.run(
                settings,
                settings.tiny() ? 0 : minutes,
                report,
                spec().commandLine().getErr());
    }
}
