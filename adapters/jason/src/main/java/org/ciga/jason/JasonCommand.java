package org.ciga.jason;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.ciga.cognitive.CognitiveInterface;
import org.ciga.cognitive.RefusedException;
import org.ciga.protocol.Printable;
import org.ciga.protocol.Reason;
import org.ciga.transport.HostAndPort;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The runnable jar. Users type this class's name to add classes of their own, so it must keep it. */
@Command(
        name = "java -jar ciga-jason.jar",
        description = "Runs a Jason project's agents in the bodies of a CIGA game, until they or the game end.",
        sortOptions = false)
final class JasonCommand implements Callable<Integer> {
    /** The ways in which a project ends with nothing wrong. */
    private static final Set<String> ORDINARY_ENDS = Set.of(
            "stopped", "killed", "no-agents", "game-closed", "body-removed", "withdrawn", "evicted", "new-world");

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli sets it.
    CommandSpec spec;

    @Parameters(
            paramLabel = "PROJECT",
            arity = "0..1",
            description = "A .mas2j file, or a folder that has one. Default: the working folder, or else the jar's.")
    @Nullable
    Path place;

    @Option(
            names = "--connect",
            paramLabel = "HOST:PORT",
            description = "Where the game listens, in place of the project's address.")
    @Nullable
    InetSocketAddress address;

    @Option(
            names = "--token",
            paramLabel = "TOKEN",
            description = "The token, in place of the project's or CIGA_TOKEN.")
    @Nullable
    String token;

    @Option(
            names = "--tls",
            negatable = true,
            description = "Whether to connect inside TLS. Default: as the project says.")
    @Nullable
    Boolean tls;

    @Option(names = "--trust", paramLabel = "PEM", description = "Connect inside TLS, and trust only this.")
    @Nullable
    Path trusted;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the agents' random choices.")
    @Nullable
    Long seed;

    @Option(names = "--describe", description = "List the game's bodies, beliefs, events and actions, and run nothing.")
    boolean describe;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.getProperties().putIfAbsent("java.util.logging.SimpleFormatter.format", "%5$s%6$s%n");
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.showThreadName", "false");
        System.getProperties().putIfAbsent("org.slf4j.simpleLogger.showLogName", "false");
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new JasonCommand())
                .setExpandAtFiles(false)
                .registerConverter(InetSocketAddress.class, JasonCommand::address)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    if (!(failure instanceof ProjectException
                            || failure instanceof IOException
                            || failure instanceof RefusedException)) {
                        throw failure;
                    }
                    command.getErr().println(Printable.line("ciga-jason: " + failure.getMessage()));
                    return ExitCode.SOFTWARE;
                });
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        PrintWriter out = spec.commandLine().getOut();
        if (describe) {
            boolean needsProject = place != null || address == null;
            try (CognitiveInterface link = connect(needsProject ? readProject().game() : GameAddress.USUAL)) {
                Phrasebook.of(link).forEach(out::println);
            }
            return ExitCode.OK;
        }
        JasonProject project = readProject();
        JasonMinds.Builder choices =
                JasonMinds.builder(project).onPrint((agent, text) -> out.println(AgentLog.lines(agent, text)));
        if (seed != null) {
            choices.seed(seed);
        }
        try (CognitiveInterface link = connect(project.game());
                JasonMinds minds = choices.build(link)) {
            minds.start();
            Reason end = minds.awaitClose();
            spec.commandLine().getErr().println(Printable.line("ciga-jason: " + end.message()));
            return ORDINARY_ENDS.contains(end.code()) ? minds.exitStatus() : ExitCode.SOFTWARE;
        }
    }

    private CognitiveInterface connect(GameAddress named) throws IOException {
        if (trusted != null && Boolean.FALSE.equals(tls)) {
            throw new ParameterException(spec.commandLine(), "--trust cannot go with --no-tls");
        }
        return new GameAddress(
                        address == null ? named.address() : address,
                        token == null ? named.token() : token,
                        tls == null ? named.usesTls() || trusted != null : tls,
                        trusted == null ? named.trusted() : Source.of(trusted))
                .connectOrAdvise();
    }

    private static InetSocketAddress address(String text) {
        try {
            return HostAndPort.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    private JasonProject readProject() throws IOException {
        if (place != null && !Files.isDirectory(place)) {
            return JasonProject.read(place);
        }
        List<Path> found = projectsIn(place == null ? Path.of("") : place);
        if (found.isEmpty() && place == null) {
            URL jar = JasonCommand.class.getProtectionDomain().getCodeSource().getLocation();
            found = projectsIn(Source.of(jar).sibling(".").file());
        }
        if (found.size() != 1) {
            throw new ParameterException(
                    spec.commandLine(),
                    found.isEmpty()
                            ? "There is no .mas2j file here; name one"
                            : "Name one of these projects: " + found);
        }
        return JasonProject.read(found.get(0));
    }

    private static List<Path> projectsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.mas2j"))
                    .sorted()
                    .toList();
        }
    }
}
