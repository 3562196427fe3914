package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Is told that an attribute of a datatype is deleted. */
@FunctionalInterface
public interface TypeDeleteAttrFunction {
  /** {@code MPI_Type_delete_attr_function} (§7.7.4): returns an error code. */
  @C(value = "MPI_Type_delete_attr_function", section = "7.7.4", since = "2.0")
  int delete(
      Datatype datatype, @As(KEYVAL) int keyval, MemorySegment value, MemorySegment extraState);
}
