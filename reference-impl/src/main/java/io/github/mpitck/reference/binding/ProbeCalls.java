package io.github.mpitck.reference.binding;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.ErrorClass;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Request;
import io.github.mpitck.api.Status;
import io.github.mpitck.reference.datatype.Buffer;
import io.github.mpitck.reference.engine.Endpoint;
import io.github.mpitck.reference.matching.Envelope;
import io.github.mpitck.reference.request.Operation;
import io.github.mpitck.reference.request.Outcome;
import io.github.mpitck.reference.transport.Packet.Offer;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** Probes, matching probes and matched receives (§3.8.1 to §3.8.3). */
interface ProbeCalls extends Calls {
  /** What a message handle stands for. */
  record Claimed(Communicator comm, Offer offer) {}

  @Override
  default boolean iprobe(int source, int tag, Comm comm, Status status) {
    return look(source, tag, comm, null, status, false);
  }

  @Override
  default void probe(int source, int tag, Comm comm, Status status) {
    look(source, tag, comm, null, status, true);
  }

  @Override
  default boolean improbe(int source, int tag, Comm comm, Message message, Status status) {
    return look(source, tag, comm, message, status, false);
  }

  @Override
  default void mprobe(int source, int tag, Comm comm, Message message, Status status) {
    look(source, tag, comm, message, status, true);
  }

  @Override
  default void mrecvC(
      MemorySegment buf, long count, Datatype type, Message message, Status status) {
    await(imrecvC(buf, count, type, message), status);
  }

  @Override
  default Request imrecvC(MemorySegment buf, long count, Datatype type, Message message) {
    return rank().call(() -> startMatched(buf, count, type, message));
  }

  private Request startMatched(MemorySegment buf, long count, Datatype type, Message message) {
    if (message.sameAs(Message.NO_PROC)) {
      message.assign(Message.NULL);
      return newRequest(rank().self, Operation.finished(Outcome.FROM_NOBODY));
    }
    Claimed claimed = handles().resolve(message, Claimed.class, ErrorClass.ERR_ARG);
    Buffer buffer = rank().raisingOn(claimed.comm(), () -> buffer(buf, count, type));
    handles().free(message);
    return newRequest(claimed.comm(), claimed.comm().endpoint.start(buffer, claimed.offer()));
  }

  /** Any of the four probes. It is a matching one if there is a message variable. */
  private boolean look(
      int source, int tag, Comm handle, @Nullable Message message, Status status, boolean block) {
    return rank()
        .call(handle, comm -> look(comm, comm.pattern(source, tag), message, status, block));
  }

  private boolean look(
      Communicator comm,
      Envelope pattern,
      @Nullable Message message,
      Status status,
      boolean block) {
    if (pattern.source() == PROC_NULL) {
      ReferenceStatus.fill(status, Outcome.FROM_NOBODY);
      if (message != null) {
        message.assign(Message.NO_PROC);
      }
      return true;
    }
    Endpoint receiver = comm.endpoint;
    engine().progressUntil(() -> !block || receiver.peek(pattern) != null);
    Offer offer = message == null ? receiver.peek(pattern) : receiver.claim(pattern);
    if (offer == null) {
      return false;
    }
    Envelope found = offer.envelope();
    ReferenceStatus.fill(
        status, new Outcome(found.source(), found.tag(), offer.bytes(), false, null));
    if (message != null) {
      handles().create(message, new Claimed(comm, offer));
    }
    return true;
  }
}
