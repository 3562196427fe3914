package io.github.mpitck.mpj;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** A buffer, and the Java array that MPJ is given in its place. */
final class Staged {
  private final MemorySegment memory;
  private final MemorySegment array;
  private final MemorySegment atStart;
  private final int offset;

  /** Copies a buffer, with whatever the datatype reaches before its start. */
  @SuppressWarnings("restricted")
  Staged(Mpj mpj, MemorySegment buffer, int count, MpjType type) {
    Element element = type.element();
    long before = count > 0 ? Math.max(0, -type.inBytes(mpj, "Lb")) : 0;
    offset = element.countIn(before);
    memory =
        MemorySegment.ofAddress(buffer.address() - before).reinterpret(before + buffer.byteSize());
    int length = Math.toIntExact(Math.ceilDiv(memory.byteSize(), element.bytes));
    array = element.allocate(length);
    atStart = element.allocate(length).asSlice(0, memory.byteSize());
    copyIn();
  }

  Object array() {
    return array.heapBase().orElseThrow();
  }

  int offset() {
    return offset;
  }

  void copyIn() {
    array.copyFrom(atStart.copyFrom(memory));
  }

  /** Copies back what MPJ changed and nothing else, since the gaps may be another receive's. */
  void copyOut() {
    long size = memory.byteSize();
    if (MemorySegment.mismatch(array, 0, size, atStart, 0, size) < 0) {
      return;
    }
    if (memory.mismatch(atStart) < 0) {
      MemorySegment.copy(array, 0, memory, 0, size);
    } else {
      for (long at = 0; at < size; at++) {
        byte now = array.get(ValueLayout.JAVA_BYTE, at);
        if (now != atStart.get(ValueLayout.JAVA_BYTE, at)) {
          memory.set(ValueLayout.JAVA_BYTE, at, now);
        }
      }
    }
    MemorySegment.copy(array, 0, atStart, 0, size);
  }
}
