/** Makes Netty's leak detector fail the project's own tests. */
@NullMarked
package org.ciga.leakcheck;

import org.jspecify.annotations.NullMarked;
