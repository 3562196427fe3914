package io.github.mpitck.reference.engine;

import static java.util.Objects.requireNonNull;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.reference.error.MpiError;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import java.lang.foreign.MemorySegment;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The space that the user has attached for buffered sends (§3.6). Only the total is counted, which
 * never refuses a message that the standard's circular model would take.
 */
public final class AttachedBuffer {
  /** The value of {@code MPI_BSEND_OVERHEAD}. */
  public static final int OVERHEAD = 64;

  private final MemorySegment memory;
  private final NavigableMap<Long, Long> sizesBySend = new TreeMap<>();
  private long free;

  /** Wraps the user's memory, or {@code MPI_BUFFER_AUTOMATIC}. */
  public AttachedBuffer(MemorySegment memory) {
    this.memory = memory;
    free = memory.equals(Mpi.BUFFER_AUTOMATIC) ? Long.MAX_VALUE : memory.byteSize();
  }

  /** The user's memory. */
  public MemorySegment memory() {
    return memory;
  }

  /** An operation that ends when the messages which are in it now have been transmitted. */
  public Operation flush() {
    long last = sizesBySend.isEmpty() ? -1 : sizesBySend.lastKey();
    return new Operation() {
      @Override
      public @Nullable Outcome outcome() {
        return sizesBySend.floorKey(last) == null ? Outcome.EMPTY : null;
      }

      @Override
      public void cancel() {}
    };
  }

  void reserve(long send, long bytes) {
    long needed = bytes + OVERHEAD;
    if (needed > free) {
      throw new MpiError(
          ErrorClass.ERR_BUFFER,
          "a buffered send needs %d bytes, but the attached buffer has %d free"
              .formatted(needed, free));
    }
    sizesBySend.put(send, needed);
    free -= needed;
  }

  void release(long send) {
    free += requireNonNull(sizesBySend.remove(send));
  }
}
