package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;

/** Chapter 5: datatypes, packing and unpacking. */
public interface Datatypes {
  @C(value = "MPI_Type_commit", section = "5.1.9")
  default void typeCommit(@InOut Datatype datatype) {
    throw new UnsupportedException();
  }
}
