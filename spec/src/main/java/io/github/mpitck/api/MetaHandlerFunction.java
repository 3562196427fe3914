package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import java.lang.foreign.MemorySegment;

/** Learns that an activation of a meta request has ended, before any wait or test does. */
@FunctionalInterface
public interface MetaHandlerFunction {
  /**
   * {@code MPIX_Meta_handler_function} (proposal E): returns an error code. The status is what
   * {@code complete_fn} gave.
   */
  @C(value = "MPIX_Meta_handler_function", section = "E")
  int handle(MemorySegment state, Status status);
}
