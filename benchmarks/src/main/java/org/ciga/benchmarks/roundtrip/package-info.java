/** How long an action takes to come back, and how fast lock-step ticks. */
@NullMarked
package org.ciga.benchmarks.roundtrip;

import org.jspecify.annotations.NullMarked;
