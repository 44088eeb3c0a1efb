package org.ciga.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.ciga.ontology.Schema;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "compile", description = "Writes a schema file, which a game loads with no OWL parser.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CompileCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "An OWL ontology.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The file to write. Default: NAME.schema.json, beside FILE.")
    @Nullable
    Path output;

    @Override
    public Integer call() throws IOException {
        Schema schema = Inputs.load(file);
        Path target = output != null
                ? output
                : file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?<=.)(\\.schema)?\\.[^.]*$", "")
                        + ".schema.json");
        new Output(spec.commandLine().getErr()).warnings(schema.warnings());
        replace(Files.exists(target) ? replaceable(target) : target, schema.toJson() + "\n");
        new Output(spec.commandLine().getOut()).line("Wrote " + target);
        return ExitCode.OK;
    }

    /** Returns the file that the name leads to, unless its loss would be a loss. */
    private Path replaceable(Path target) throws IOException {
        if (Files.isSameFile(target, file)) {
            throw new CommandFailure(target + " is the input; name another file with -o");
        }
        if (!Files.isRegularFile(target) || (Files.size(target) > 0 && !Inputs.isSchemaFile(target))) {
            throw new CommandFailure(target + " exists and is no schema file; remove it, or name another with -o");
        }
        return target.toRealPath();
    }

    /** A reader finds the old file or the new one, and never a part. */
    private static void replace(Path target, String text) throws IOException {
        Path draft = target.resolveSibling(".ciga-" + UUID.randomUUID());
        Folders.makeFor(draft);
        try {
            Files.write(draft, text.getBytes(UTF_8), StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw new CommandFailure("cannot write " + target + ": " + CommandFailure.inWords(e));
        }
    }
}
