package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;

/** Chapter 11: starting and ending MPI. */
public interface Initialization {
  @C(value = "MPI_Init_thread", section = "11.2.1", since = "2.0", leadingNulls = 2)
  default ThreadLevel initThread(ThreadLevel required) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Finalize", section = "11.2.2")
  default void finalizeMpi() {
    throw new UnsupportedException();
  }
}
