package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;

/** Section 13.2: requests for operations that the user carries out. */
public interface GeneralizedRequests {
  @C(value = "MPI_Grequest_complete", section = "13.2", since = "2.0")
  default void grequestComplete(Request request) {
    throw new UnsupportedException();
  }
}
