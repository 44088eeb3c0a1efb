package org.ciga.benchmarks.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.ciga.benchmarks.measuring.BenchmarkFailure;
import org.ciga.benchmarks.measuring.Jvm;
import org.ciga.benchmarks.measuring.Meters;
import org.ciga.ontology.Ontologies;
import org.ciga.ontology.Schema;

/** A program that loads one file, as a game does when it starts, and prints the nanoseconds of CPU that this took. */
public final class FirstLoad {
    private FirstLoad() {}

    public static void main(String[] args) {
        long start = Meters.threadCpuNanos();
        Path file = Path.of(args[0]);
        if (args[0].endsWith(".json")) {
            Schema.read(file);
        } else {
            Ontologies.load(file);
        }
        System.out.println(Meters.threadCpuNanos() - start);
    }

    /** Runs it in a new JVM. */
    static double millis(Path file) throws IOException {
        Process process = Jvm.start(List.of(), FirstLoad.class, List.of(file.toString()));
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.onExit().join().exitValue() != 0) {
            throw new BenchmarkFailure("a new JVM could not load " + file);
        }
        return Long.parseLong(printed) / 1e6;
    }
}
