package org.ciga.benchmarks.reporting;

/** A quantity in a table: its key in JSON, and its heading, with the unit, in text. */
public record Column(String key, String heading) {}
