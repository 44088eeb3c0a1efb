package org.ciga.tools;

import java.util.concurrent.Callable;

/**
 * A subcommand that another jar adds to {@code ciga}. Give the class picocli's {@code Command} annotation, and list it
 * in {@code META-INF/services/org.ciga.tools.Subcommand}. It is called on the main thread, and returns the exit status.
 */
public interface Subcommand extends Callable<Integer> {}
