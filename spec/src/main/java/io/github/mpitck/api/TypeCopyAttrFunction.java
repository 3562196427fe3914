package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.KEYVAL;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Decides what a duplicate of a datatype gets of an attribute. */
@FunctionalInterface
public interface TypeCopyAttrFunction {
  /**
   * {@code MPI_Type_copy_attr_function} (§7.7.4): returns an error code. The duplicate has the
   * attribute unless the flag is set to 0.
   */
  @C(value = "MPI_Type_copy_attr_function", section = "7.7.4", since = "2.0")
  int copy(
      Datatype oldType,
      @As(KEYVAL) int keyval,
      MemorySegment extraState,
      MemorySegment valueIn,
      @Out PointerRef valueOut,
      @Out IntRef flag);
}
