package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Advances the operation of a generalized request without blocking. */
@FunctionalInterface
public interface GrequestPollFunction {
  /**
   * {@code MPIX_Grequest_poll_function} (proposal D): returns an error code. If the caller ignores
   * statuses, the status may be invalid.
   */
  @C(value = "MPIX_Grequest_poll_function", section = "D")
  int poll(MemorySegment extraState, @Out Status status);
}
