package io.github.mpitck.reference.engine;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;

/**
 * The space that the user has attached for buffered sends (§3.6). Only the total is counted, which
 * never refuses a message that the standard's circular model would take.
 */
public final class AttachedBuffer {
  /** The value of {@code MPI_BSEND_OVERHEAD}. */
  public static final int OVERHEAD = 64;

  private final MemorySegment memory;
  private long used;

  /** Wraps the user's memory. */
  public AttachedBuffer(MemorySegment memory) {
    this.memory = memory;
  }

  /** The user's memory. */
  public MemorySegment memory() {
    return memory;
  }

  /** Whether every message in it has been transmitted. */
  public boolean isEmpty() {
    return used == 0;
  }

  void reserve(long bytes) {
    long free = memory.byteSize() - used;
    if (bytes + OVERHEAD > free) {
      throw new MpiError(
          ErrorClass.ERR_BUFFER,
          "a buffered send needs %d bytes, but the attached buffer has %d free"
              .formatted(bytes + OVERHEAD, free));
    }
    used += bytes + OVERHEAD;
  }

  void release(long bytes) {
    used -= bytes + OVERHEAD;
  }
}
