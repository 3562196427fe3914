package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.RANK;
import static io.github.mpitck.api.declaration.IntKind.TAG;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 3: the forms of the sends and receives whose count is an {@code MPI_Count}. */
public interface LargeCountPointToPoint {
  /** {@code MPI_Send_c} (§3.2.1): as {@code MPI_Send}, with large counts. */
  @C(value = "MPI_Send_c", section = "3.2.1", since = "4.0")
  default void sendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Recv_c} (§3.2.4): as {@code MPI_Recv}, with large counts. */
  @C(value = "MPI_Recv_c", section = "3.2.4", since = "4.0")
  default void recvC(
      @Out MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Sendrecv_c} (§3.2.7): as {@code MPI_Sendrecv}, with large counts. */
  @C(value = "MPI_Sendrecv_c", section = "3.2.7", since = "4.0")
  default void sendrecvC(
      MemorySegment sendBuf,
      long sendCount,
      Datatype sendType,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @Out MemorySegment recvBuf,
      long recvCount,
      Datatype recvType,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Sendrecv_replace_c} (§3.2.7): as {@code MPI_Sendrecv_replace}, with large counts.
   */
  @C(value = "MPI_Sendrecv_replace_c", section = "3.2.7", since = "4.0")
  default void sendrecvReplaceC(
      @InOut MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Bsend_c} (§3.4): as {@code MPI_Bsend}, with large counts. */
  @C(value = "MPI_Bsend_c", section = "3.4", since = "4.0")
  default void bsendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ssend_c} (§3.4): as {@code MPI_Ssend}, with large counts. */
  @C(value = "MPI_Ssend_c", section = "3.4", since = "4.0")
  default void ssendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Rsend_c} (§3.4): as {@code MPI_Rsend}, with large counts. */
  @C(value = "MPI_Rsend_c", section = "3.4", since = "4.0")
  default void rsendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Isend_c} (§3.7.2): as {@code MPI_Isend}, with large counts. */
  @C(value = "MPI_Isend_c", section = "3.7.2", since = "4.0")
  default Request isendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ibsend_c} (§3.7.2): as {@code MPI_Ibsend}, with large counts. */
  @C(value = "MPI_Ibsend_c", section = "3.7.2", since = "4.0")
  default Request ibsendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Issend_c} (§3.7.2): as {@code MPI_Issend}, with large counts. */
  @C(value = "MPI_Issend_c", section = "3.7.2", since = "4.0")
  default Request issendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Irsend_c} (§3.7.2): as {@code MPI_Irsend}, with large counts. */
  @C(value = "MPI_Irsend_c", section = "3.7.2", since = "4.0")
  default Request irsendC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Irecv_c} (§3.7.2): as {@code MPI_Irecv}, with large counts. */
  @C(value = "MPI_Irecv_c", section = "3.7.2", since = "4.0")
  default Request irecvC(
      @Out MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Isendrecv_c} (§3.7.2): as {@code MPI_Isendrecv}, with large counts. */
  @C(value = "MPI_Isendrecv_c", section = "3.7.2", since = "4.0")
  default Request isendrecvC(
      MemorySegment sendBuf,
      long sendCount,
      Datatype sendType,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @Out MemorySegment recvBuf,
      long recvCount,
      Datatype recvType,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /**
   * {@code MPI_Isendrecv_replace_c} (§3.7.2): as {@code MPI_Isendrecv_replace}, with large counts.
   */
  @C(value = "MPI_Isendrecv_replace_c", section = "3.7.2", since = "4.0")
  default Request isendrecvReplaceC(
      @InOut MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Mrecv_c} (§3.8.3): as {@code MPI_Mrecv}, with large counts. */
  @C(value = "MPI_Mrecv_c", section = "3.8.3", since = "4.0")
  default void mrecvC(
      @Out MemorySegment buf,
      long count,
      Datatype datatype,
      @InOut Message message,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Imrecv_c} (§3.8.3): as {@code MPI_Imrecv}, with large counts. */
  @C(value = "MPI_Imrecv_c", section = "3.8.3", since = "4.0")
  default Request imrecvC(
      @Out MemorySegment buf, long count, Datatype datatype, @InOut Message message) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Send_init_c} (§3.9): as {@code MPI_Send_init}, with large counts. */
  @C(value = "MPI_Send_init_c", section = "3.9", since = "4.0")
  default Request sendInitC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Bsend_init_c} (§3.9): as {@code MPI_Bsend_init}, with large counts. */
  @C(value = "MPI_Bsend_init_c", section = "3.9", since = "4.0")
  default Request bsendInitC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ssend_init_c} (§3.9): as {@code MPI_Ssend_init}, with large counts. */
  @C(value = "MPI_Ssend_init_c", section = "3.9", since = "4.0")
  default Request ssendInitC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Rsend_init_c} (§3.9): as {@code MPI_Rsend_init}, with large counts. */
  @C(value = "MPI_Rsend_init_c", section = "3.9", since = "4.0")
  default Request rsendInitC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Recv_init_c} (§3.9): as {@code MPI_Recv_init}, with large counts. */
  @C(value = "MPI_Recv_init_c", section = "3.9", since = "4.0")
  default Request recvInitC(
      @Out MemorySegment buf,
      long count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }
}
