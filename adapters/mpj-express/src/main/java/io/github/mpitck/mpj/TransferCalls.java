package io.github.mpitck.mpj;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.PointerRef;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.api.UnsupportedException;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sending, receiving and probing. */
interface TransferCalls extends Calls {
  @Override
  default void send(MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    blocking("Send", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void bsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    blocking("Bsend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void ssend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    blocking("Ssend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void rsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    blocking("Rsend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default void recv(
      MemorySegment buf,
      int count,
      Datatype datatype,
      int source,
      int tag,
      Comm comm,
      Status status) {
    MpjStatus.fill(mpj(), status, blocking("Recv", buf, count, datatype, source, tag, comm));
  }

  @Override
  default Request isend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Isend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request ibsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Ibsend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request issend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Issend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request irsend(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Irsend", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request irecv(
      MemorySegment buf, int count, Datatype datatype, int source, int tag, Comm comm) {
    return request("Irecv", buf, count, datatype, source, tag, comm);
  }

  @Override
  default Request sendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Send_init", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request bsendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Bsend_init", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request ssendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Ssend_init", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request rsendInit(
      MemorySegment buf, int count, Datatype datatype, int dest, int tag, Comm comm) {
    return request("Rsend_init", buf, count, datatype, dest, tag, comm);
  }

  @Override
  default Request recvInit(
      MemorySegment buf, int count, Datatype datatype, int source, int tag, Comm comm) {
    return request("Recv_init", buf, count, datatype, source, tag, comm);
  }

  @Override
  default void sendrecv(
      MemorySegment sendBuf,
      int sendCount,
      Datatype sendType,
      int dest,
      int sendTag,
      MemorySegment recvBuf,
      int recvCount,
      Datatype recvType,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    var sent = new Staged(mpj(), sendBuf, sendCount, typeOf(sendType));
    var received = new Staged(mpj(), recvBuf, recvCount, typeOf(recvType));
    Object[] both =
        Stream.of(
                arguments(sent, sendCount, sendType, dest, sendTag),
                arguments(received, recvCount, recvType, source, recvTag))
            .flatMap(Arrays::stream)
            .toArray();
    MpjStatus.fill(mpj(), status, mpj().call(commOf(comm), "Sendrecv", both));
    sent.copyOut();
    received.copyOut();
  }

  @Override
  default void sendrecvReplace(
      MemorySegment buf,
      int count,
      Datatype datatype,
      int dest,
      int sendTag,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    var buffer = new Staged(mpj(), buf, count, typeOf(datatype));
    Object[] both =
        Stream.concat(
                Arrays.stream(arguments(buffer, count, datatype, dest, sendTag)),
                Stream.of(rankOf(source), tagOf(recvTag)))
            .toArray();
    MpjStatus.fill(mpj(), status, mpj().call(commOf(comm), "Sendrecv_replace", both));
    buffer.copyOut();
  }

  @Override
  default boolean iprobe(int source, int tag, Comm comm, Status status) {
    return MpjStatus.fill(
        mpj(), status, mpj().call(commOf(comm), "Iprobe", rankOf(source), tagOf(tag)));
  }

  @Override
  default void probe(int source, int tag, Comm comm, Status status) {
    MpjStatus.fill(mpj(), status, mpj().call(commOf(comm), "Probe", rankOf(source), tagOf(tag)));
  }

  @Override
  default void bufferAttach(MemorySegment buffer, int size) {
    if (buffer.equals(BUFFER_AUTOMATIC)) {
      throw new UnsupportedException("MPI_BUFFER_AUTOMATIC");
    }
    mpj().call(mpj().type("MPI"), "Buffer_attach", buffer.asSlice(0, size).asByteBuffer());
  }

  /** MPJ gives back neither the buffer nor its size, so the outputs keep their junk. */
  @Override
  default int bufferDetach(PointerRef buffer) {
    mpj().call(mpj().type("MPI"), "Buffer_detach");
    return Status.JUNK;
  }

  private @Nullable Object blocking(
      String name, MemorySegment buf, int count, Datatype datatype, int peer, int tag, Comm comm) {
    var buffer = new Staged(mpj(), buf, count, typeOf(datatype));
    try {
      return mpj().call(commOf(comm), name, arguments(buffer, count, datatype, peer, tag));
    } finally {
      buffer.copyOut();
    }
  }

  private Request request(
      String name, MemorySegment buf, int count, Datatype datatype, int peer, int tag, Comm comm) {
    var buffer = new Staged(mpj(), buf, count, typeOf(datatype));
    Object request = mpj().ask(commOf(comm), name, arguments(buffer, count, datatype, peer, tag));
    return Calls.holding(
        new Request(), new MpjRequest(request, buffer, mpj().type("Prequest").isInstance(request)));
  }

  private Object[] arguments(Staged buffer, int count, Datatype datatype, int peer, int tag) {
    return new Object[] {
      buffer.array(), buffer.offset(), count, typeOf(datatype).object(), rankOf(peer), tagOf(tag)
    };
  }
}
