package io.github.mpitck.harness.test;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Datatype;
import io.github.mpitck.api.Mpi;
import io.github.mpitck.api.Request;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.variant.Form;
import io.github.mpitck.harness.variant.Mode;
import java.lang.foreign.MemorySegment;

/** A send of a numbered message: by default a standard {@code MPI_Isend}. */
public final class Send extends Transfer<Send> {
  private int id;
  private boolean ownBuffer;
  private Mode mode = Mode.STANDARD;
  private Form form = Form.NONBLOCKING;

  Send(Rank me, int id, int bytes, int dest, int tag) {
    super(me, bytes, dest, tag);
    this.id = id;
  }

  /** Chooses the call. For buffered mode a large buffer is attached until the test ends. */
  public Send as(Mode sendMode, Form sendForm) {
    mode = sendMode;
    form = sendForm;
    return this;
  }

  /** Chooses the mode of a nonblocking send. */
  public Send as(Mode sendMode) {
    return as(sendMode, Form.NONBLOCKING);
  }

  /** Leaves it to the test to attach a buffer for a buffered send. */
  public Send inOwnBuffer() {
    ownBuffer = true;
    return this;
  }

  /** Sends another message when it is next started. */
  public Send carrying(int nextId) {
    id = nextId;
    return this;
  }

  int id() {
    return id;
  }

  @Override
  Send self() {
    return this;
  }

  @Override
  void prepare(MemorySegment memory) {
    Payload.write(memory, id);
  }

  @Override
  void call() {
    if (mode == Mode.BUFFERED && !ownBuffer) {
      me.attachBuffer();
    }
    if (form == Form.BLOCKING) {
      blocking().call(memory(), count, type, peer, tag, comm);
    } else if (form == Form.NONBLOCKING) {
      started(nonblocking().call(memory(), count, type, peer, tag, comm));
    } else {
      created(persistent().call(memory(), count, type, peer, tag, comm));
    }
  }

  private interface Blocking {
    void call(MemorySegment buf, int count, Datatype type, int dest, int tag, Comm comm);
  }

  private interface WithRequest {
    Request call(MemorySegment buf, int count, Datatype type, int dest, int tag, Comm comm);
  }

  private Blocking blocking() {
    Mpi mpi = mpi();
    return switch (mode) {
      case STANDARD -> wide ? mpi::sendC : mpi::send;
      case BUFFERED -> wide ? mpi::bsendC : mpi::bsend;
      case SYNCHRONOUS -> wide ? mpi::ssendC : mpi::ssend;
      case READY -> wide ? mpi::rsendC : mpi::rsend;
    };
  }

  private WithRequest nonblocking() {
    Mpi mpi = mpi();
    return switch (mode) {
      case STANDARD -> wide ? mpi::isendC : mpi::isend;
      case BUFFERED -> wide ? mpi::ibsendC : mpi::ibsend;
      case SYNCHRONOUS -> wide ? mpi::issendC : mpi::issend;
      case READY -> wide ? mpi::irsendC : mpi::irsend;
    };
  }

  private WithRequest persistent() {
    Mpi mpi = mpi();
    return switch (mode) {
      case STANDARD -> wide ? mpi::sendInitC : mpi::sendInit;
      case BUFFERED -> wide ? mpi::bsendInitC : mpi::bsendInit;
      case SYNCHRONOUS -> wide ? mpi::ssendInitC : mpi::ssendInit;
      case READY -> wide ? mpi::rsendInitC : mpi::rsendInit;
    };
  }
}
