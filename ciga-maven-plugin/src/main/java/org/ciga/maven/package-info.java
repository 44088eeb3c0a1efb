/** The Maven plugin, whose one goal generates typed Java. */
@NullMarked
package org.ciga.maven;

import org.jspecify.annotations.NullMarked;
