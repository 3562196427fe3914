package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import java.lang.foreign.MemorySegment;

/** A user's reduction operation whose length is an {@code MPI_Count}. */
@FunctionalInterface
public interface LargeCountUserFunction {
  /** {@code MPI_User_function_c} (§6.9.5): as {@code MPI_User_function}, with large counts. */
  @C(value = "MPI_User_function_c", section = "6.9.5", since = "4.0")
  void combine(
      MemorySegment in, MemorySegment inOut, @InOut LongRef length, @InOut Datatype datatype);
}
