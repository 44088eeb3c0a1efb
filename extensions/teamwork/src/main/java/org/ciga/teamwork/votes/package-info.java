/** Borda votes, which every member counts for itself. */
@NullMarked
package org.ciga.teamwork.votes;

import org.jspecify.annotations.NullMarked;
