package io.github.mpitck.api;

import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Advances the operations of generalized requests, and may block until they end. */
@FunctionalInterface
public interface GrequestWaitFunction {
  /**
   * {@code MPIX_Grequest_wait_function} (proposal D): returns an error code. If the caller ignores
   * statuses, the status may be invalid.
   */
  @C(value = "MPIX_Grequest_wait_function", section = "D")
  int await(int count, MemorySegment[] extraStates, double timeout, @Out Status status);
}
