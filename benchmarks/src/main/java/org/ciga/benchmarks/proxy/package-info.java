/** A TCP proxy on loopback that fails on demand. */
@NullMarked
package org.ciga.benchmarks.proxy;

import org.jspecify.annotations.NullMarked;
