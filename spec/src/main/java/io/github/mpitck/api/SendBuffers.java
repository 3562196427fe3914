package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Section 3.6: the space for buffered sends. */
public interface SendBuffers {
  @C(value = "MPI_Buffer_attach", section = "3.6")
  default void bufferAttach(MemorySegment buffer, int size) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Buffer_detach", section = "3.6")
  @As(COUNT)
  default int bufferDetach(@Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Buffer_flush", section = "3.6", since = "4.1")
  default void bufferFlush() {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Buffer_iflush", section = "3.6", since = "4.1")
  default Request bufferIflush() {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_attach_buffer", section = "3.6", since = "4.1")
  default void commAttachBuffer(Comm comm, MemorySegment buffer, int size) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_detach_buffer", section = "3.6", since = "4.1")
  @As(COUNT)
  default int commDetachBuffer(Comm comm, @Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_flush_buffer", section = "3.6", since = "4.1")
  default void commFlushBuffer(Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_iflush_buffer", section = "3.6", since = "4.1")
  default Request commIflushBuffer(Comm comm) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Buffer_attach_c", section = "3.6", since = "4.0")
  default void bufferAttachC(MemorySegment buffer, long size) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Buffer_detach_c", section = "3.6", since = "4.0")
  default long bufferDetachC(@Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_attach_buffer_c", section = "3.6", since = "4.1")
  default void commAttachBufferC(Comm comm, MemorySegment buffer, long size) {
    throw new UnsupportedException();
  }

  @C(value = "MPI_Comm_detach_buffer_c", section = "3.6", since = "4.1")
  default long commDetachBufferC(Comm comm, @Out PointerRef buffer) {
    throw new UnsupportedException();
  }
}
