package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;

/** Chapter 13: setting what a status holds. */
public interface ExternalInterfaces {
  @C(value = "MPI_Status_set_cancelled", section = "13.3", since = "2.0")
  default void statusSetCancelled(@InOut Status status, boolean flag) {
    throw new UnsupportedException();
  }
}
