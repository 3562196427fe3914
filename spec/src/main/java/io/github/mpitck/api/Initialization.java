package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;

/** Chapter 11: starting and ending MPI. */
public interface Initialization {
  /**
   * {@code MPI_Init_thread} (§11.2.1): starts MPI, and returns the thread support that it provides.
   */
  @C(value = "MPI_Init_thread", section = "11.2.1", since = "2.0", leadingNulls = 2)
  default ThreadLevel initThread(ThreadLevel required) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Finalize} (§11.2.2): ends MPI. */
  @C(value = "MPI_Finalize", section = "11.2.2")
  default void finalizeMpi() {
    throw new UnsupportedException();
  }
}
