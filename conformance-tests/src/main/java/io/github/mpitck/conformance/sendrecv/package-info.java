/** The area sendrecv. */
@NullMarked
package io.github.mpitck.conformance.sendrecv;

import org.jspecify.annotations.NullMarked;
