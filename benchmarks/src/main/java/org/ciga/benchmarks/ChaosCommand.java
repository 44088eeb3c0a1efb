package org.ciga.benchmarks;

import java.io.IOException;
import org.ciga.benchmarks.arena.Findings;
import org.ciga.benchmarks.chaos.Chaos;
import org.ciga.benchmarks.measuring.Settings;
import org.ciga.benchmarks.reporting.Report;
import picocli.CommandLine.Command;

/** The command line of {@code benchmarks/run chaos}. */
@Command(
        name = "chaos",
        description = "Whether 100,000 actions come through 1,000 network faults with nothing lost or doubled.",
        footer = "%nExits with 1 if an action or a message is lost or comes twice, or a view is wrong.")
final class ChaosCommand extends ProofCommand {
    @Override
    Findings prove(Settings settings, Report report) throws IOException {
        return Chaos.run(settings, report);
    }
}
