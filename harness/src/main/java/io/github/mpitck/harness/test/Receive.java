package io.github.mpitck.harness.test;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Message;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.MpiException;
import io.github.mpitck.api.UnsupportedException;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Probe;
import io.github.mpitck.harness.variant.ReceiveCall;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A receive into a poisoned buffer: by default an {@code MPI_Irecv}. */
public final class Receive extends Transfer<Receive> {
  private ReceiveCall call = ReceiveCall.IRECV;
  private @Nullable Message matched;

  Receive(Rank me, int bytes, int source, int tag) {
    super(me, bytes, source, tag);
  }

  /** Chooses the call. */
  public Receive as(ReceiveCall receiveCall) {
    call = receiveCall;
    return this;
  }

  /** Chooses the form of a plain receive. */
  public Receive as(Form form) {
    return as(ReceiveCall.of(form));
  }

  /** Gives a matched receive the message that the test's own matching probe found. */
  public Receive of(Message message) {
    matched = message;
    return this;
  }

  /** Makes it {@code MPI_Mrecv} of what a probe found, if that was a matching probe. */
  public Receive after(Probe probe, Probed found) {
    return probe.matches() ? as(ReceiveCall.MRECV).of(found.message()) : this;
  }

  @Override
  Receive self() {
    return this;
  }

  @Override
  void prepare(MemorySegment memory) {
    memory.fill(Payload.POISON);
  }

  @Override
  void call() {
    Mpi mpi = mpi();
    MemorySegment buf = memory();
    if (wide) {
      callWide(mpi, buf);
      return;
    }
    switch (call) {
      case RECV -> mpi.recv(buf, count, type, peer, tag, comm, status());
      case IRECV -> started(mpi.irecv(buf, count, type, peer, tag, comm));
      case RECV_INIT -> created(mpi.recvInit(buf, count, type, peer, tag, comm));
      case SENDRECV -> sendNothingAndReceive(mpi, buf);
      case MRECV -> mpi.mrecv(buf, count, type, message(), status());
      case IMRECV -> started(mpi.imrecv(buf, count, type, message()));
    }
  }

  private void sendNothingAndReceive(Mpi mpi, MemorySegment buf) {
    MemorySegment nothing = me.poisoned(1);
    try {
      mpi.sendrecv(
          nothing, 0, Datatype.BYTE, PROC_NULL, 0, buf, count, type, peer, tag, comm, status());
    } catch (MpiException e) {
      // A library that refuses every send to nobody has broken that rule, and not this test's.
      if (Expect.errorOf(() -> mpi.send(nothing, 0, Datatype.BYTE, PROC_NULL, 0, comm))
          .isPresent()) {
        throw new UnsupportedException("MPI_PROC_NULL");
      }
      throw e;
    }
  }

  private void callWide(Mpi mpi, MemorySegment buf) {
    switch (call) {
      case RECV -> mpi.recvC(buf, count, type, peer, tag, comm, status());
      case IRECV -> started(mpi.irecvC(buf, count, type, peer, tag, comm));
      case RECV_INIT -> created(mpi.recvInitC(buf, count, type, peer, tag, comm));
      case SENDRECV ->
          mpi.sendrecvC(
              me.poisoned(1),
              0,
              Datatype.BYTE,
              PROC_NULL,
              0,
              buf,
              count,
              type,
              peer,
              tag,
              comm,
              status());
      case MRECV -> mpi.mrecvC(buf, count, type, message(), status());
      case IMRECV -> started(mpi.imrecvC(buf, count, type, message()));
    }
  }

  private Message message() {
    return matched != null ? matched : me.probe(Probe.MPROBE, peer, tag, comm).message();
  }
}
