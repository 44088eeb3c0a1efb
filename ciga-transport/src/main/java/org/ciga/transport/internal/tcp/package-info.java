/** Links over TCP, on Netty. */
@NullMarked
package org.ciga.transport.internal.tcp;

import org.jspecify.annotations.NullMarked;
