package io.github.mpitck.api;

import static io.github.mpitck.api.declaration.IntKind.RANK;
import static io.github.mpitck.api.declaration.IntKind.TAG;

import io.github.mpitck.api.declaration.As;
import io.github.mpitck.api.declaration.C;
import io.github.mpitck.api.declaration.InOut;
import io.github.mpitck.api.declaration.Out;
import java.lang.foreign.MemorySegment;

/** Chapter 3: starting, probing and cancelling point-to-point communication. */
public interface PointToPoint {
  /** {@code MPI_Send} (§3.2.1): sends in standard mode, which may wait for the receive. */
  @C(value = "MPI_Send", section = "3.2.1")
  default void send(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Recv} (§3.2.4): waits for a matching message, and stores it. */
  @C(value = "MPI_Recv", section = "3.2.4")
  default void recv(
      @Out MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Sendrecv} (§3.2.7): sends one message and receives another. */
  @C(value = "MPI_Sendrecv", section = "3.2.7")
  default void sendrecv(
      MemorySegment sendBuf,
      int sendCount,
      Datatype sendType,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @Out MemorySegment recvBuf,
      int recvCount,
      Datatype recvType,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Bsend} (§3.4): sends through the attached buffer. */
  @C(value = "MPI_Bsend", section = "3.4")
  default void bsend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ssend} (§3.4): sends, and waits until the receive has started. */
  @C(value = "MPI_Ssend", section = "3.4")
  default void ssend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Rsend} (§3.4): sends to a receive that has already started. */
  @C(value = "MPI_Rsend", section = "3.4")
  default void rsend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Isend} (§3.7.2): starts a standard send. */
  @C(value = "MPI_Isend", section = "3.7.2")
  default Request isend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ibsend} (§3.7.2): starts a buffered send. */
  @C(value = "MPI_Ibsend", section = "3.7.2")
  default Request ibsend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Issend} (§3.7.2): starts a synchronous send. */
  @C(value = "MPI_Issend", section = "3.7.2")
  default Request issend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Irsend} (§3.7.2): starts a ready send. */
  @C(value = "MPI_Irsend", section = "3.7.2")
  default Request irsend(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Irecv} (§3.7.2): starts a receive. */
  @C(value = "MPI_Irecv", section = "3.7.2")
  default Request irecv(
      @Out MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Iprobe} (§3.8.1): tells whether a matching message is waiting. */
  @C(value = "MPI_Iprobe", section = "3.8.1", resultAt = 3)
  default boolean iprobe(@As(RANK) int source, @As(TAG) int tag, Comm comm, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Probe} (§3.8.1): waits for a matching message, and leaves it there. */
  @C(value = "MPI_Probe", section = "3.8.1")
  default void probe(@As(RANK) int source, @As(TAG) int tag, Comm comm, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Improbe} (§3.8.2): reserves a matching message, if one is waiting. */
  @C(value = "MPI_Improbe", section = "3.8.2", since = "3.0", resultAt = 3)
  default boolean improbe(
      @As(RANK) int source, @As(TAG) int tag, Comm comm, @Out Message message, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Mprobe} (§3.8.2): waits for a matching message, and reserves it. */
  @C(value = "MPI_Mprobe", section = "3.8.2", since = "3.0")
  default void mprobe(
      @As(RANK) int source, @As(TAG) int tag, Comm comm, @Out Message message, @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Mrecv} (§3.8.3): receives a reserved message. */
  @C(value = "MPI_Mrecv", section = "3.8.3", since = "3.0")
  default void mrecv(
      @Out MemorySegment buf,
      int count,
      Datatype datatype,
      @InOut Message message,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Imrecv} (§3.8.3): starts the receive of a reserved message. */
  @C(value = "MPI_Imrecv", section = "3.8.3", since = "3.0")
  default Request imrecv(
      @Out MemorySegment buf, int count, Datatype datatype, @InOut Message message) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Cancel} (§3.8.4): asks for an operation to be cancelled. */
  @C(value = "MPI_Cancel", section = "3.8.4")
  default void cancel(@InOut Request request) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Test_cancelled} (§3.8.4): whether a status is that of a cancelled operation. */
  @C(value = "MPI_Test_cancelled", section = "3.8.4")
  default boolean testCancelled(Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Send_init} (§3.9): makes a persistent request for a standard send. */
  @C(value = "MPI_Send_init", section = "3.9")
  default Request sendInit(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Bsend_init} (§3.9): makes a persistent request for a buffered send. */
  @C(value = "MPI_Bsend_init", section = "3.9")
  default Request bsendInit(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Ssend_init} (§3.9): makes a persistent request for a synchronous send. */
  @C(value = "MPI_Ssend_init", section = "3.9")
  default Request ssendInit(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Rsend_init} (§3.9): makes a persistent request for a ready send. */
  @C(value = "MPI_Rsend_init", section = "3.9")
  default Request rsendInit(
      MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Recv_init} (§3.9): makes a persistent request for a receive. */
  @C(value = "MPI_Recv_init", section = "3.9")
  default Request recvInit(
      @Out MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int source,
      @As(TAG) int tag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Start} (§3.9): starts a persistent request. */
  @C(value = "MPI_Start", section = "3.9")
  default void start(@InOut Request request) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Startall} (§3.9): starts several persistent requests. */
  @C(value = "MPI_Startall", section = "3.9")
  default void startall(int count, @InOut Request[] requests) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Sendrecv_replace} (§3.2.7): sends a buffer and receives into it. */
  @C(value = "MPI_Sendrecv_replace", section = "3.2.7")
  default void sendrecvReplace(
      @InOut MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm,
      @Out Status status) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Isendrecv} (§3.7.2): starts a send and a receive, under one request. */
  @C(value = "MPI_Isendrecv", section = "3.7.2", since = "4.0")
  default Request isendrecv(
      MemorySegment sendBuf,
      int sendCount,
      Datatype sendType,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @Out MemorySegment recvBuf,
      int recvCount,
      Datatype recvType,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm) {
    throw new UnsupportedException();
  }

  /** {@code MPI_Isendrecv_replace} (§3.7.2): starts a send of a buffer and a receive into it. */
  @C(value = "MPI_Isendrecv_replace", section = "3.7.2", since = "4.0")
  default Request isendrecvReplace(
      @InOut MemorySegment buf,
      int count,
      Datatype datatype,
      @As(RANK) int dest,
      @As(TAG) int sendTag,
      @As(RANK) int source,
      @As(TAG) int recvTag,
      Comm comm) {
    throw new UnsupportedException();
  }
}
