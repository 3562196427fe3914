package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;

/** Chapter 6: collective communication. */
public interface Collectives {
  @C(value = "MPI_Barrier", section = "6.3")
  default void barrier(Comm comm) {
    throw new UnsupportedException();
  }
}
