package io.github.mpitck.harness.memory;

import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** A buffer with poison on both sides, where a write out of bounds shows. */
public record Guarded(MemorySegment before, MemorySegment memory, MemorySegment after) {
  private static final int GUARD = 32;

  /** Takes a buffer that holds whatever its memory last held. */
  public static Guarded take(Slabs slabs, long bytes) {
    MemorySegment whole = slabs.take(bytes + 2 * GUARD);
    return new Guarded(
        whole.asSlice(0, GUARD).fill(Payload.POISON),
        whole.asSlice(GUARD, bytes),
        whole.asSlice(GUARD + bytes).fill(Payload.POISON));
  }

  /** Says where the guards were written, if they were. */
  public Optional<String> breach() {
    if (Payload.firstWritten(after) >= 0) {
      return Optional.of("a write past the end of a buffer of " + memory.byteSize() + " bytes");
    }
    if (Payload.firstWritten(before) >= 0) {
      return Optional.of("a write before the start of a buffer of " + memory.byteSize() + " bytes");
    }
    return Optional.empty();
  }
}
