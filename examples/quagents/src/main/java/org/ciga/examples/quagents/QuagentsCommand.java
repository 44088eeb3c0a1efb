package org.ciga.examples.quagents;

import java.io.IOException;
import java.util.List;
import org.ciga.examples.options.Example;
import org.ciga.examples.options.Invocation;
import org.ciga.examples.options.Launcher;
import org.ciga.quagents.QuagentsGateway;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line of {@code examples/run quagents}. */
@Command(name = "quagents", description = "Runs the Quagents arena, whose bots any socket can drive.%n")
public final class QuagentsCommand implements Example {
    @CommandLine.Mixin
    private final ExerciseOptions exercises = new ExerciseOptions();

    @CommandLine.Mixin
    private final WorldOptions world = new WorldOptions();

    @CommandLine.Mixin
    private final Serve serving = new Serve();

    QuagentsCommand() {}

    public static void main(String[] args) {
        Launcher.main(new QuagentsCommand(), args);
    }

    @Override
    public void play(Invocation given) throws IOException, InterruptedException {
        new Play(exercises, given).run(world);
    }

    @Override
    public void serve(Invocation given) throws IOException {
        serving.run(world.setup("room", given.seed()), given);
    }

    @Override
    public void connect(Invocation given) throws IOException, InterruptedException {
        new Connect(exercises, given).run();
    }

    @Override
    public int usualPort() {
        return QuagentsGateway.DEFAULT_PORT;
    }

    @Override
    public List<String> servingOptions() {
        return List.of(Serve.CIGA_PORT);
    }

    @Override
    public List<String> worldOptions() {
        return WorldOptions.NAMES;
    }

    @Override
    public List<String> mindOptions() {
        return ExerciseOptions.NAMES;
    }
}
