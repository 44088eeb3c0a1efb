package org.ciga.benchmarks.arena;

import java.util.List;
import java.util.Map;

/** What a proof has found: its summary's fields in order, and a sentence for each way in which it failed. */
public record Findings(Map<String, Object> summary, List<String> failures) {}
