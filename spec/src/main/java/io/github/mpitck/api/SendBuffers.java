package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.COUNT;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Section 3.6: the space for buffered sends. */
public interface SendBuffers {
  /** {@code MPI_Buffer_attach} (§3.6): gives the process space for buffered sends. */
  @C(value = "MPI_Buffer_attach", section = "3.6")
  default void bufferAttach(MemorySegment buffer, int size) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Buffer_detach} (§3.6): waits until the process's buffer is empty, takes it back and
   * returns its size.
   */
  @C(value = "MPI_Buffer_detach", section = "3.6")
  @As(COUNT)
  default int bufferDetach(@Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Buffer_flush} (§3.6): waits until the process's buffer is empty. */
  @C(value = "MPI_Buffer_flush", section = "3.6", since = "4.1")
  default void bufferFlush() {
    throw new UnsupportedException();
  }

  /** {@code MPI_Buffer_iflush} (§3.6): starts a flush of the process's buffer. */
  @C(value = "MPI_Buffer_iflush", section = "3.6", since = "4.1")
  default Request bufferIflush() {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_attach_buffer} (§3.6): gives a communicator space for buffered sends. */
  @C(value = "MPI_Comm_attach_buffer", section = "3.6", since = "4.1")
  default void commAttachBuffer(Comm comm, MemorySegment buffer, int size) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_detach_buffer} (§3.6): waits until a communicator's buffer is empty, takes it
   * back and returns its size.
   */
  @C(value = "MPI_Comm_detach_buffer", section = "3.6", since = "4.1")
  @As(COUNT)
  default int commDetachBuffer(Comm comm, @Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_flush_buffer} (§3.6): waits until a communicator's buffer is empty. */
  @C(value = "MPI_Comm_flush_buffer", section = "3.6", since = "4.1")
  default void commFlushBuffer(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Comm_iflush_buffer} (§3.6): starts a flush of a communicator's buffer. */
  @C(value = "MPI_Comm_iflush_buffer", section = "3.6", since = "4.1")
  default Request commIflushBuffer(Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Buffer_attach_c} (§3.6): as {@code MPI_Buffer_attach}, with large counts. */
  @C(value = "MPI_Buffer_attach_c", section = "3.6", since = "4.0")
  default void bufferAttachC(MemorySegment buffer, long size) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Buffer_detach_c} (§3.6): as {@code MPI_Buffer_detach}, with large counts. */
  @C(value = "MPI_Buffer_detach_c", section = "3.6", since = "4.0")
  default long bufferDetachC(@Out PointerRef buffer) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_attach_buffer_c} (§3.6): as {@code MPI_Comm_attach_buffer}, with large counts.
   */
  @C(value = "MPI_Comm_attach_buffer_c", section = "3.6", since = "4.1")
  default void commAttachBufferC(Comm comm, MemorySegment buffer, long size) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Comm_detach_buffer_c} (§3.6): as {@code MPI_Comm_detach_buffer}, with large counts.
   */
  @C(value = "MPI_Comm_detach_buffer_c", section = "3.6", since = "4.1")
  default long commDetachBufferC(Comm comm, @Out PointerRef buffer) {
    throw new UnsupportedException();
  }
}
