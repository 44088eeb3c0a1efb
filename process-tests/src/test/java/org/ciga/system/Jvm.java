package org.ciga.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A class's {@code main} in a JVM of its own, with a heap of 64 MiB that it exits on filling. It talks in lines. */
final class Jvm implements AutoCloseable {
    private final Process process;

    Jvm(Class<?> main, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx64m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dio.netty.leakDetection.targetRecords=0",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        // Whatever it logs is then among its lines, where a test that expects another line shows it.
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** The next line that it prints. Fails if it has ended. */
    String readLine() throws IOException {
        String line = process.inputReader().readLine();
        assertThat(line).as("a line from a process that is still running").isNotNull();
        return line;
    }

    void writeLine(String line) throws IOException {
        process.outputWriter().append(line).append('\n').flush();
    }

    /** Ends its input, and expects it to end well and with nothing more to say. */
    void finish() throws IOException, InterruptedException {
        process.outputWriter().close();
        assertThat(process.inputReader().lines()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Kills it as {@code kill -9} does, and waits until it is gone. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
