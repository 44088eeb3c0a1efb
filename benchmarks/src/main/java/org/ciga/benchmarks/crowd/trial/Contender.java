package org.ciga.benchmarks.crowd.trial;

import java.util.function.Function;
import org.ciga.benchmarks.crowd.game.Crowd;

/** A variant that is yet to be started: its key in JSON, its label for people, and how to start it on a crowd. */
public record Contender(String key, String label, Function<Crowd, Variant> start) {}
