package io.github.mpitck.reference.request;

import static io.github.mpitck.api.Mpi.ANY_SOURCE;
import static io.github.mpitck.api.Mpi.ANY_TAG;
import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.reference.error.MpiError;
import org.jspecify.annotations.Nullable;

/** How an operation ended: what its status will say, and its error if it failed. */
public record Outcome(
    int source, int tag, long bytes, boolean cancelled, @Nullable MpiError error) {
  /** The empty status (§3.7.3), which also serves for a send. */
  public static final Outcome EMPTY = new Outcome(ANY_SOURCE, ANY_TAG, 0, false, null);

  public static final Outcome CANCELLED = new Outcome(ANY_SOURCE, ANY_TAG, 0, true, null);

  /** What a receive or probe from {@code MPI_PROC_NULL} gives (§3.10). */
  public static final Outcome FROM_NOBODY = new Outcome(PROC_NULL, ANY_TAG, 0, false, null);
}
