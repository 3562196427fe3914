package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Is told that an attribute of a communicator is deleted. */
@FunctionalInterface
public interface CommDeleteAttrFunction {
  /** {@code MPI_Comm_delete_attr_function} (§7.7.2): returns an error code. */
  @C(value = "MPI_Comm_delete_attr_function", section = "7.7.2", since = "2.0")
  int delete(Comm comm, @As(KEYVAL) int keyval, MemorySegment value, MemorySegment extraState);
}
