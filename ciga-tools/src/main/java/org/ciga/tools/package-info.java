/** The {@code ciga} command: one class for each subcommand, and what they share. */
@NullMarked
package org.ciga.tools;

import org.jspecify.annotations.NullMarked;
