/** The adapter for MPJ Express, a Java MPI that was designed without this kit in mind. */
@NullMarked
package io.github.mpitck.mpj;

import org.jspecify.annotations.NullMarked;
