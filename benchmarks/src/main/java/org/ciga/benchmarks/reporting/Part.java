package org.ciga.benchmarks.reporting;

import java.util.function.Consumer;

/** A piece of a benchmark that can run without the rest. */
public record Part(String name, Consumer<Report> work) {}
