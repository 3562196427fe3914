package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Decides what a duplicate of a communicator gets of an attribute. */
@FunctionalInterface
public interface CommCopyAttrFunction {
  /**
   * {@code MPI_Comm_copy_attr_function} (§7.7.2): returns an error code. The duplicate has the
   * attribute unless the flag is set to 0.
   */
  @C(value = "MPI_Comm_copy_attr_function", section = "7.7.2", since = "2.0")
  int copy(
      Comm oldComm,
      @As(KEYVAL) int keyval,
      MemorySegment extraState,
      MemorySegment valueIn,
      @Out PointerRef valueOut,
      @Out IntRef flag);
}
