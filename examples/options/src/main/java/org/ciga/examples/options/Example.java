package org.ciga.examples.options;

import java.io.IOException;
import java.util.List;

/**
 * An example's command: a class with picocli's {@code @Command(name = "fire", description = ...)} and its own options,
 * which a {@link Launcher} runs in one of three modes.
 *
 * <p>Ctrl-C interrupts the thread. A mode that catches that may sum up, and has five seconds to. A {@link
 * CommandFailure}, an {@link IOException} or a refusal by the game ends the command with its message alone.
 */
public interface Example {

    /** Runs the world and the minds together. */
    void play(Invocation given) throws IOException, InterruptedException;

    /** Runs the world alone, until the thread is interrupted. */
    void serve(Invocation given) throws IOException, InterruptedException;

    /** Runs the minds alone, in a served world. */
    void connect(Invocation given) throws IOException, InterruptedException;

    /** Those of its own options that shape the world, and so cannot go with {@code --connect}. */
    List<String> worldOptions();

    /** Those of its own options that shape the minds, and so cannot go with {@code --serve}. */
    List<String> mindOptions();

    /** Those of its own options that go only with {@code --serve}. */
    default List<String> servingOptions() {
        return List.of();
    }

    /** Whether it opens a window where it can, and so has {@code --text}. */
    default boolean hasWindow() {
        return false;
    }

    /** The default of {@code --port}. */
    default int usualPort() {
        return 7411;
    }
}
