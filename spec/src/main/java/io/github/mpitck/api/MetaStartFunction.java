package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Begins one activation of a meta request. */
@FunctionalInterface
public interface MetaStartFunction {
  /**
   * {@code MPIX_Meta_start_function} (proposal E): returns an error code. The request is already
   * active, and may be marked from here on.
   */
  @C(value = "MPIX_Meta_start_function", section = "E")
  int start(MemorySegment state, Request request);
}
