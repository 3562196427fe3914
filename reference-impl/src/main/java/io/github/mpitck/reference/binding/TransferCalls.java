package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.engine.SendMode;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.policy.Personality;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import io.github.mpitck.reference.request.SendReceive;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Supplier;

/** Sends and receives in every mode and form (§3.2, §3.4, §3.6, §3.7.2, §3.9). */
interface TransferCalls extends MetaRequestCalls {
  /** Checks the arguments of a transfer on a communicator, and returns what starts it. */
  interface Plan {
    Supplier<Operation> on(Communicator comm);
  }

  @Override
  default void sendC(MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    blocking(comm, sending(SendMode.STANDARD, buf, count, type, dest, tag), Status.IGNORE);
  }

  @Override
  default Request isendC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return nonblocking(comm, sending(SendMode.STANDARD, buf, count, type, dest, tag));
  }

  @Override
  default Request sendInitC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return persistent(comm, sending(SendMode.STANDARD, buf, count, type, dest, tag));
  }

  @Override
  default void bsendC(MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    blocking(comm, sending(SendMode.BUFFERED, buf, count, type, dest, tag), Status.IGNORE);
  }

  @Override
  default Request ibsendC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return nonblocking(comm, sending(SendMode.BUFFERED, buf, count, type, dest, tag));
  }

  @Override
  default Request bsendInitC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return persistent(comm, sending(SendMode.BUFFERED, buf, count, type, dest, tag));
  }

  @Override
  default void ssendC(MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    blocking(comm, sending(SendMode.SYNCHRONOUS, buf, count, type, dest, tag), Status.IGNORE);
  }

  @Override
  default Request issendC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return nonblocking(comm, sending(SendMode.SYNCHRONOUS, buf, count, type, dest, tag));
  }

  @Override
  default Request ssendInitC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return persistent(comm, sending(SendMode.SYNCHRONOUS, buf, count, type, dest, tag));
  }

  @Override
  default void rsendC(MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    blocking(comm, sending(SendMode.READY, buf, count, type, dest, tag), Status.IGNORE);
  }

  @Override
  default Request irsendC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return nonblocking(comm, sending(SendMode.READY, buf, count, type, dest, tag));
  }

  @Override
  default Request rsendInitC(
      MemorySegment buf, long count, Datatype type, int dest, int tag, Comm comm) {
    return persistent(comm, sending(SendMode.READY, buf, count, type, dest, tag));
  }

  @Override
  default void recvC(
      MemorySegment buf, long count, Datatype type, int source, int tag, Comm comm, Status status) {
    blocking(comm, receiving(buf, count, type, source, tag), status);
  }

  @Override
  default Request irecvC(
      MemorySegment buf, long count, Datatype type, int source, int tag, Comm comm) {
    return nonblocking(comm, receiving(buf, count, type, source, tag));
  }

  @Override
  default Request recvInitC(
      MemorySegment buf, long count, Datatype type, int source, int tag, Comm comm) {
    return persistent(comm, receiving(buf, count, type, source, tag));
  }

  @Override
  default void sendrecvC(
      MemorySegment sendBuf,
      long sendCount,
      Datatype sendType,
      int dest,
      int sendTag,
      MemorySegment recvBuf,
      long recvCount,
      Datatype recvType,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    blocking(
        comm,
        both(
            sending(SendMode.STANDARD, sendBuf, sendCount, sendType, dest, sendTag),
            receiving(recvBuf, recvCount, recvType, source, recvTag)),
        status);
  }

  @Override
  default Request isendrecvC(
      MemorySegment sendBuf,
      long sendCount,
      Datatype sendType,
      int dest,
      int sendTag,
      MemorySegment recvBuf,
      long recvCount,
      Datatype recvType,
      int source,
      int recvTag,
      Comm comm) {
    return nonblocking(
        comm,
        both(
            sending(SendMode.STANDARD, sendBuf, sendCount, sendType, dest, sendTag),
            receiving(recvBuf, recvCount, recvType, source, recvTag)));
  }

  @Override
  default void sendrecvReplaceC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      int dest,
      int sendTag,
      int source,
      int recvTag,
      Comm comm,
      Status status) {
    blocking(comm, replacing(buf, count, datatype, dest, sendTag, source, recvTag), status);
  }

  @Override
  default Request isendrecvReplaceC(
      MemorySegment buf,
      long count,
      Datatype datatype,
      int dest,
      int sendTag,
      int source,
      int recvTag,
      Comm comm) {
    return nonblocking(comm, replacing(buf, count, datatype, dest, sendTag, source, recvTag));
  }

  @Override
  default void start(Request handle) {
    rank()
        .run(
            () -> {
              RequestObject request = request(handle);
              rank().runRaisingOn(request.comm(), request::start);
              if (request.meta() != null) {
                beginActivation(handle);
              }
            });
  }

  @Override
  default void startall(int count, Request[] handles) {
    // The order is the library's to choose (§3.9).
    List<Request> all = List.of(handles).subList(0, count);
    boolean backwards = engine().personality().wildcard() == Personality.Wildcard.HIGHEST_RANK;
    (backwards ? all.reversed() : all).forEach(this::start);
  }

  private void blocking(Comm handle, Plan plan, Status status) {
    rank().run(handle, comm -> ReferenceStatus.report(status, engine().await(plan.on(comm).get())));
  }

  private Request nonblocking(Comm handle, Plan plan) {
    return rank().call(handle, comm -> newRequest(comm, plan.on(comm).get()));
  }

  private Request persistent(Comm handle, Plan plan) {
    return rank()
        .call(
            handle,
            comm -> handles().create(new Request(), RequestObject.persistent(comm, plan.on(comm))));
  }

  private Plan sending(
      SendMode mode, MemorySegment buf, long count, Datatype type, int dest, int tag) {
    return comm -> {
      Buffer buffer = buffer(buf, count, type);
      Envelope envelope = comm.outgoing(dest, tag);
      if (dest == PROC_NULL) {
        return () -> Operation.finished(Outcome.EMPTY);
      }
      return () -> {
        if (mode == SendMode.BUFFERED) {
          // Messages that have been asked for give their space back first (§3.6.1).
          engine().progress();
        }
        return engine()
            .sender()
            .start(mode, buffer, comm.address(dest), envelope, rank().sendSpace(comm));
      };
    };
  }

  private Plan receiving(MemorySegment buf, long count, Datatype type, int source, int tag) {
    return comm -> {
      Buffer buffer = buffer(buf, count, type);
      Envelope pattern = comm.pattern(source, tag);
      return () ->
          source == PROC_NULL
              ? Operation.finished(Outcome.FROM_NOBODY)
              : comm.endpoint.start(buffer, pattern);
    };
  }

  private Plan replacing(
      MemorySegment buf,
      long count,
      Datatype type,
      int dest,
      int sendTag,
      int source,
      int recvTag) {
    return both(
        sending(SendMode.DETACHED, buf, count, type, dest, sendTag),
        receiving(buf, count, type, source, recvTag));
  }

  private static Plan both(Plan sending, Plan receiving) {
    return comm -> {
      Supplier<Operation> send = sending.on(comm);
      Supplier<Operation> receive = receiving.on(comm);
      return () -> new SendReceive(send.get(), receive.get());
    };
  }
}
