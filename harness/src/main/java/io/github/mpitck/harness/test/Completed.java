package io.github.mpitck.harness.test;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Status;

/** Something that has filled a status: a transfer or a probe. */
public interface Completed {
  /** The library that filled it. */
  Mpi mpi();

  /** The status. It held junk before the call. */
  Status status();

  /** Calls {@code MPI_Test_cancelled}. */
  default boolean wasCancelled() {
    return mpi().testCancelled(status());
  }

  /** Calls {@code MPI_Get_count}. */
  default int count(Datatype type) {
    return mpi().getCount(status(), type);
  }
}
