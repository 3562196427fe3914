package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Computes the status of an activation of a meta request, once, when it is marked. */
@FunctionalInterface
public interface MetaCompleteFunction {
  /**
   * {@code MPIX_Meta_complete_function} (proposal E): returns an error code. The status starts out
   * empty.
   */
  @C(value = "MPIX_Meta_complete_function", section = "E")
  int complete(MemorySegment state, @Out Status status);
}
