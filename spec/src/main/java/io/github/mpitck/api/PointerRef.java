package io.github.mpitck.api;

import java.lang.foreign.MemorySegment;

/** A {@code void *} variable that a procedure writes. It holds NULL until then. */
public final class PointerRef {
  private MemorySegment target = MemorySegment.NULL;

  /** The memory that the variable points to. As in C, its size may be unknown. */
  public MemorySegment get() {
    return target;
  }

  /** Assigns the variable. */
  public void set(MemorySegment target) {
    this.target = target;
  }
}
