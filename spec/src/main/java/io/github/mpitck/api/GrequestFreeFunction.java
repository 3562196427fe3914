package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Releases what the user holds for a generalized request. */
@FunctionalInterface
public interface GrequestFreeFunction {
  /** {@code MPI_Grequest_free_function} (§13.2): returns an error code. */
  @C(value = "MPI_Grequest_free_function", section = "13.2", since = "2.0")
  int free(MemorySegment extraState);
}
