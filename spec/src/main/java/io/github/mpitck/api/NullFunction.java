package io.github.mpitck.api;

import java.lang.foreign.MemorySegment;

/** Stands for a NULL pointer in place of a callback of a generalized request. */
public enum NullFunction
    implements
        Named, GrequestQueryFunction, GrequestFreeFunction, GrequestCancelFunction,
        GrequestPollFunction, GrequestWaitFunction {
  NULL;

  @Override
  public String cName() {
    return "NULL";
  }

  @Override
  public int query(MemorySegment extraState, Status status) {
    throw called();
  }

  @Override
  public int free(MemorySegment extraState) {
    throw called();
  }

  @Override
  public int cancel(MemorySegment extraState, boolean complete) {
    throw called();
  }

  @Override
  public int poll(MemorySegment extraState, Status status) {
    throw called();
  }

  @Override
  public int await(int count, MemorySegment[] extraStates, double timeout, Status status) {
    throw called();
  }

  private static IllegalStateException called() {
    return new IllegalStateException("a NULL callback was called");
  }
}
