package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Section 13.2: requests for operations that the user carries out. */
public interface GeneralizedRequests {
  /**
   * {@code MPI_Grequest_start} (§13.2): makes a request for an operation that the user carries out.
   * Only the address of {@code extraState} is sure to reach the callbacks, not its size.
   */
  @C(value = "MPI_Grequest_start", section = "13.2", since = "2.0")
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      MemorySegment extraState) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Grequest_complete} (§13.2): declares the operation of a generalized request
   * complete.
   */
  @C(value = "MPI_Grequest_complete", section = "13.2", since = "2.0")
  default void grequestComplete(Request request) {
    throw new UnsupportedException();
  }
}
