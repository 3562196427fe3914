package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import java.lang.foreign.MemorySegment;

/** A user's reduction operation. */
@FunctionalInterface
public interface UserFunction {
  /**
   * {@code MPI_User_function} (§6.9.5): combines each element of the first vector into that of the
   * second.
   */
  @C(value = "MPI_User_function", section = "6.9.5")
  void combine(
      MemorySegment in, MemorySegment inOut, @InOut IntRef length, @InOut Datatype datatype);
}
