package org.ciga.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.ciga.ontology.Difference;
import org.ciga.ontology.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "diff",
        description = "Tells which changes would break minds or games. Exits with 1 if any would, and with 2 if a file"
                + " cannot be read.",
        exitCodeOnExecutionException = 2)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DiffCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(index = "0", paramLabel = "OLD", description = "The ontology or schema that they were written for.")
    Path older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The one to replace it.")
    Path newer;

    @Option(names = "--json", description = "Print the three lists as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        List<Difference> changes = load(older).differencesIn(load(newer));
        List<String> minds = texts(changes, Difference::breaksMinds);
        List<String> games = texts(changes, Difference::breaksGames);
        List<String> compatible = texts(changes, change -> !change.breaksMinds() && !change.breaksGames());
        Output out = new Output(spec.commandLine().getOut());
        if (json) {
            Map<String, Object> report = new LinkedHashMap<>();
            report.put("breaks_minds", minds);
            report.put("breaks_games", games);
            report.put("compatible", compatible);
            out.json(report);
        } else {
            section(out, "Breaks minds:", minds);
            section(out, "Breaks games:", games);
            section(out, "Compatible:", compatible);
            out.line(Output.count(changes.size(), "change", "changes") + ": " + minds.size() + " breaking minds, "
                    + games.size() + " breaking games, " + compatible.size() + " compatible");
        }
        return changes.size() == compatible.size() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** A missing import would otherwise pass for a great many removed classes. */
    private Schema load(Path file) throws IOException {
        Schema schema = Inputs.load(file);
        if (!schema.warnings().isEmpty()) {
            new Output(spec.commandLine().getErr())
                    .line("note: " + file + " has "
                            + Output.count(schema.warnings().size(), "warning", "warnings")
                            + ", which 'ciga check' shows");
        }
        return schema;
    }

    private static List<String> texts(List<Difference> changes, Predicate<Difference> wanted) {
        return changes.stream().filter(wanted).map(Difference::text).toList();
    }

    private static void section(Output out, String heading, List<String> changes) {
        if (!changes.isEmpty()) {
            out.line(heading);
            changes.forEach(change -> out.line("  " + change));
            out.line("");
        }
    }
}
