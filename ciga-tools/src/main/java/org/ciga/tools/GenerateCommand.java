package org.ciga.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.ciga.generator.Generator;
import org.ciga.generator.Side;
import org.ciga.ontology.Schema;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "generate", description = "Writes typed Java for games and minds.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand implements Callable<Integer> {
    enum Sides {
        GAME,
        MIND,
        BOTH
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "An OWL ontology, or a compiled schema.")
    Path file;

    @Option(
            names = {"-p", "--package"},
            paramLabel = "NAME",
            description = "The Java package. Default: contract.")
    String javaPackage = "contract";

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The source root, which may hold your own code too. Default: generated.")
    Path output = Path.of("generated");

    @Option(names = "--sides", paramLabel = "game|mind|both", description = "What to write for. Default: both.")
    Sides sides = Sides.BOTH;

    @Override
    public Integer call() throws IOException {
        Schema schema = Inputs.load(file);
        new Output(spec.commandLine().getErr()).warnings(schema.warnings());
        Set<Side> chosen = sides == Sides.BOTH ? EnumSet.allOf(Side.class) : Set.of(Side.valueOf(sides.name()));
        Generator.Result result;
        try {
            result = Generator.generate(schema, javaPackage, chosen, output);
        } catch (IllegalArgumentException e) {
            throw new CommandFailure(String.valueOf(e.getMessage()));
        }
        new Output(spec.commandLine().getOut())
                .line(javaPackage + " in " + output + ": " + result.written().size() + " written, "
                        + result.unchanged().size() + " unchanged, "
                        + result.removed().size() + " removed");
        return ExitCode.OK;
    }
}
