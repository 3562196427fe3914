package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;

/** A user's error handler for communicators. */
@FunctionalInterface
public interface CommErrhandlerFunction {
  /** {@code MPI_Comm_errhandler_function} (§9.3.1): is told of an error on a communicator. */
  @C(value = "MPI_Comm_errhandler_function", section = "9.3.1", since = "2.0")
  void handle(@InOut Comm comm, @InOut IntRef errorCode);
}
