package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Starts to cancel the operation of a generalized request. */
@FunctionalInterface
public interface GrequestCancelFunction {
  /**
   * {@code MPI_Grequest_cancel_function} (§13.2): returns an error code. The flag says whether
   * {@code MPI_Grequest_complete} has been called.
   */
  @C(value = "MPI_Grequest_cancel_function", section = "13.2", since = "2.0")
  int cancel(MemorySegment extraState, boolean complete);
}
