/** A strict, readable MPI in pure Java, with ranks as threads. */
@NullMarked
package io.github.mpitck.reference;

import org.jspecify.annotations.NullMarked;
