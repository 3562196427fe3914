package io.github.mpitck.harness.test;

import io.github.mpitck.api.Mpi;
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
    Mpi mpi = mpi();
    MemorySegment buf = memory();
    switch (form) {
      case BLOCKING -> {
        switch (mode) {
          case STANDARD -> mpi.send(buf, count, type, peer, tag, comm);
          case BUFFERED -> mpi.bsend(buf, count, type, peer, tag, comm);
          case SYNCHRONOUS -> mpi.ssend(buf, count, type, peer, tag, comm);
          case READY -> mpi.rsend(buf, count, type, peer, tag, comm);
        }
      }
      case NONBLOCKING ->
          started(
              switch (mode) {
                case STANDARD -> mpi.isend(buf, count, type, peer, tag, comm);
                case BUFFERED -> mpi.ibsend(buf, count, type, peer, tag, comm);
                case SYNCHRONOUS -> mpi.issend(buf, count, type, peer, tag, comm);
                case READY -> mpi.irsend(buf, count, type, peer, tag, comm);
              });
      case PERSISTENT ->
          created(
              switch (mode) {
                case STANDARD -> mpi.sendInit(buf, count, type, peer, tag, comm);
                case BUFFERED -> mpi.bsendInit(buf, count, type, peer, tag, comm);
                case SYNCHRONOUS -> mpi.ssendInit(buf, count, type, peer, tag, comm);
                case READY -> mpi.rsendInit(buf, count, type, peer, tag, comm);
              });
    }
  }
}
