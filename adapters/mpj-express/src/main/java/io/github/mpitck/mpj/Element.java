package io.github.mpitck.mpj;

import io.github.mpitck.api.UnsupportedException;
import java.lang.foreign.MemorySegment;
import java.util.function.IntFunction;

/** The kinds of Java array in which MPJ takes the C types that it has. */
enum Element {
  BYTE(1, count -> MemorySegment.ofArray(new byte[count])),
  SHORT(2, count -> MemorySegment.ofArray(new short[count])),
  INT(4, count -> MemorySegment.ofArray(new int[count])),
  LONG(8, count -> MemorySegment.ofArray(new long[count])),
  FLOAT(4, count -> MemorySegment.ofArray(new float[count])),
  DOUBLE(8, count -> MemorySegment.ofArray(new double[count]));

  final int bytes;

  @SuppressWarnings("ImmutableEnumChecker") // It has no state.
  private final IntFunction<MemorySegment> allocator;

  Element(int bytes, IntFunction<MemorySegment> allocator) {
    this.bytes = bytes;
    this.allocator = allocator;
  }

  /** A new array, seen as memory. */
  MemorySegment allocate(int count) {
    return allocator.apply(count);
  }

  /** A length in bytes as MPJ counts it: in elements, and with an {@code int}. */
  int countIn(long length) {
    if (length % bytes != 0 || length / bytes != (int) (length / bytes)) {
      throw new UnsupportedException("displacements that are not an array index");
    }
    return (int) (length / bytes);
  }
}
