/** The adapter for C MPI libraries. */
@NullMarked
package io.github.mpitck.nativempi;

import org.jspecify.annotations.NullMarked;
