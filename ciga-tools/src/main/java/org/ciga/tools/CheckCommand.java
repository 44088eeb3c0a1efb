package org.ciga.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.ciga.ontology.Concept;
import org.ciga.ontology.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Shows an ontology's classes, errors and warnings. Exits with 1 on an error.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    private static final String CORE = "urn:ciga:core#";

    /** Classes of the core that describe an ontology and not a world, so that no schema holds them. */
    private static final List<String> VOCABULARY = List.of(CORE + "Sense", CORE + "BodyResource", CORE + "Slot");

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "An OWL ontology, or a compiled schema.")
    Path file;

    @Option(names = "--strict", description = "Exit with 1 on a warning too.")
    boolean strict;

    @Option(names = "--json", description = "Print each class's ancestors, and the warnings, as JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        Schema schema = Inputs.load(file);
        List<Concept> classes = classesOfTheFile(schema);
        Output out = new Output(spec.commandLine().getOut());
        if (json) {
            out.json(report(classes, schema.warnings()));
        } else {
            new ClassTree(out).print(classes);
            out.warnings(schema.warnings());
            out.line(file + ": " + Output.count(classes.size(), "class", "classes") + ", "
                    + Output.count(schema.warnings().size(), "warning", "warnings"));
        }
        return strict && !schema.warnings().isEmpty() ? ExitCode.SOFTWARE : ExitCode.OK;
    }

    /** Every schema holds the core's classes, which are no part of an ontology that was not written for CIGA. */
    private static List<Concept> classesOfTheFile(Schema schema) {
        List<Concept> own = schema.concepts().stream()
                .filter(concept -> !concept.iri().startsWith(CORE))
                .toList();
        boolean usesCore = own.stream().anyMatch(concept -> concept.kind() != Concept.Kind.OTHER);
        return usesCore || own.isEmpty() ? schema.concepts() : own;
    }

    private static Map<String, Object> report(List<Concept> classes, List<String> warnings) {
        Map<String, Object> byIri = new LinkedHashMap<>();
        for (Concept concept : classes) {
            byIri.put(
                    concept.iri(),
                    Map.of(
                            "ancestors",
                            concept.ancestors().stream().map(Concept::iri).toList()));
        }
        if (byIri.containsKey(CORE + "Object")) {
            VOCABULARY.forEach(iri -> byIri.put(iri, Map.of("ancestors", List.of())));
        }
        Map<String, Object> report = new LinkedHashMap<>();
        report.put("classes", byIri);
        report.put("warnings", warnings);
        return report;
    }
}
