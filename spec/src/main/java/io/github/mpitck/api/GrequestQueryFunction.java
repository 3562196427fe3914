package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Computes the status of a generalized request that is complete. */
@FunctionalInterface
public interface GrequestQueryFunction {
  /**
   * {@code MPI_Grequest_query_function} (§13.2): returns an error code. The status is valid only
   * during the call, and equals the caller's own if it is the same storage.
   */
  @C(value = "MPI_Grequest_query_function", section = "13.2", since = "2.0")
  int query(MemorySegment extraState, @Out Status status);
}
