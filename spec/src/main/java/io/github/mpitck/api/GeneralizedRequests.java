package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Section 13.2: requests for operations that the user carries out. */
public interface GeneralizedRequests {
  /** Only the address of {@code extraState} is sure to reach the callbacks, not its size. */
  @C(value = "MPI_Grequest_start", section = "13.2", since = "2.0")
  default Request grequestStart(
      GrequestQueryFunction queryFn,
      GrequestFreeFunction freeFn,
      GrequestCancelFunction cancelFn,
      MemorySegment extraState) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Grequest_complete", section = "13.2", since = "2.0")
  default void grequestComplete(Request request) {
    throw new UnsupportedException();
  }
}
