package io.github.mpitck.reference.datatype;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.reference.error.MpiError;
import java.lang.foreign.MemorySegment;

/** The buffer argument of a call: memory, a count and a type. */
public record Buffer(MemorySegment memory, long count, Type type) {
  /** Checks that the memory can hold what the call says it does. */
  public Buffer {
    if (count < 0) {
      throw new MpiError(ErrorClass.ERR_COUNT, "the count " + count + " is negative");
    }
    if (count * type.size() > memory.byteSize()) {
      throw new MpiError(
          ErrorClass.ERR_BUFFER,
          "%d of %s do not fit in %d bytes".formatted(count, type.name(), memory.byteSize()));
    }
  }

  /** The size of the data in bytes. */
  public long bytes() {
    return count * type.size();
  }

  /** A copy of the data. */
  public MemorySegment pack() {
    return MemorySegment.ofArray(memory.asSlice(0, bytes()).toArray(JAVA_BYTE));
  }

  /** Stores as much of the data as fits. */
  public void unpack(MemorySegment data) {
    MemorySegment.copy(data, 0, memory, 0, Math.min(data.byteSize(), bytes()));
  }
}
