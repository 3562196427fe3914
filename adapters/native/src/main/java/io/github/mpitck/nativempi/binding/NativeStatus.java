package io.github.mpitck.nativempi.binding;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import io.github.mpitck.api.Status;
import io.github.mpitck.api.declaration.IntKind;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** An {@code MPI_Status} in native memory. */
final class NativeStatus implements Status {
  private final Representation library;
  private final MemorySegment memory;

  NativeStatus(Representation library, MemorySegment memory) {
    this.library = library;
    this.memory = memory;
  }

  static NativeStatus allocate(Representation library) {
    int bytes = library.abi().statusBytes();
    MemorySegment memory = Arena.ofAuto().allocate(bytes, Long.BYTES);
    for (int i = 0; i < bytes / Integer.BYTES; i++) {
      memory.setAtIndex(JAVA_INT, i, JUNK);
    }
    return new NativeStatus(library, memory);
  }

  MemorySegment memory() {
    return memory;
  }

  @Override
  public int source() {
    return get(library.abi().sourceOffset(), IntKind.RANK);
  }

  @Override
  public int tag() {
    return get(library.abi().tagOffset(), IntKind.TAG);
  }

  @Override
  public int error() {
    return get(library.abi().errorOffset(), IntKind.PLAIN);
  }

  @Override
  public void setSource(int source) {
    set(library.abi().sourceOffset(), IntKind.RANK, source);
  }

  @Override
  public void setTag(int tag) {
    set(library.abi().tagOffset(), IntKind.TAG, tag);
  }

  @Override
  public void setError(int error) {
    set(library.abi().errorOffset(), IntKind.PLAIN, error);
  }

  /** Whether the two are the same storage, as a comparison of pointers tells in C. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof NativeStatus status && status.memory.address() == memory.address();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(memory.address());
  }

  private int get(int offset, IntKind kind) {
    return library.numbers(kind).fromLibrary(memory.get(JAVA_INT, offset));
  }

  private void set(int offset, IntKind kind, int value) {
    memory.set(JAVA_INT, offset, library.numbers(kind).toLibrary(value));
  }
}
