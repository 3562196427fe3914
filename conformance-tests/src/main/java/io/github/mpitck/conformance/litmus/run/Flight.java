package io.github.mpitck.conformance.litmus.run;

import static io.github.mpitck.api.Mpi.PROC_NULL;

import io.github.mpitck.api.Status;
import io.github.mpitck.harness.memory.Payload;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.model.litmus.program.Name;
import io.github.mpitck.model.litmus.program.Values;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** A send or receive on the library, and what has become of it. */
final class Flight {
  /** The line of what the clean-up starts. */
  static final int CLEAN_UP = 0;

  final Transfer<?> transfer;

  /** The variable of a receive. One without it takes a leftover. */
  final @Nullable Name variable;

  final @Nullable Name request;
  private final Traffic traffic;
  private final int line;

  /** The message of a send, or {@link Values#NOTHING}. */
  private final int message;

  private boolean active;
  private boolean marked;

  Flight(
      Traffic traffic,
      int line,
      Transfer<?> transfer,
      int message,
      @Nullable Name variable,
      @Nullable Name request) {
    this.traffic = traffic;
    this.line = line;
    this.transfer = transfer;
    this.message = message;
    this.variable = variable;
    this.request = request;
  }

  boolean isSend() {
    return message != Values.NOTHING;
  }

  boolean isActive() {
    return active;
  }

  boolean isMarked() {
    return marked;
  }

  /** Whether only its status can tell how it has ended. */
  boolean needsStatus() {
    return marked
        || (!isSend() && (transfer.peer() == PROC_NULL || !traffic.evidence.buffersSuffice()));
  }

  /** Notes that the library has been told to start it. */
  void begun() {
    active = true;
    marked = false;
    traffic.store(request, 0);
    traffic.count(this, 1);
  }

  void cancel() {
    marked = true;
    transfer.cancel();
  }

  /**
   * Only a receive that is sure to be cancelled, or a send that cannot be, is freed while active.
   */
  void free() {
    transfer.mpi().requestFree(transfer.request());
    requireHandle(true);
    if (active && marked) {
      traffic.store(request, 1);
    }
    active = false;
  }

  /** Calls {@code MPI_Test}, unless it has been completed, and tells whether it now has. */
  boolean test() {
    Status status = active ? traffic.dialect.status(true) : Status.IGNORE;
    if (active && transfer.mpi().test(transfer.request(), status)) {
      completed(status);
    }
    return !active;
  }

  /** Takes note of a wait or test that has completed it. */
  void completed(Status status) {
    if (active) {
      requireHandle(request == null || request.kind() != Name.Kind.PERSISTENT);
      ended(status);
    }
  }

  /** Takes note of how it has ended. */
  void ended(Status status) {
    active = false;
    Evidence evidence = traffic.evidence;
    MemorySegment buffer = transfer.memory();
    boolean cancelled = marked && transfer.mpi().testCancelled(status);
    if (!marked && (!isSend() || request != null)) {
      evidence.requireNotCancelled(line, status);
    }
    if (isSend()) {
      if (!Payload.holds(buffer, Evidence.payload(message), buffer.byteSize())) {
        throw evidence.fault(line, "the send has changed its buffer");
      }
      // The buffer is the caller's again, so a library that still reads it sends nonsense.
      buffer.fill((byte) 0);
    } else if (cancelled) {
      evidence.requireUntouched(line, buffer);
    } else {
      traffic.deliver(variable, evidence.received(line, status, buffer));
    }
    if (cancelled) {
      traffic.store(request, 1);
      traffic.count(this, -1);
    }
  }

  private void requireHandle(boolean shouldBeNull) {
    if (transfer.request().isNull() != shouldBeNull) {
      throw traffic.evidence.fault(
          line, "the request is " + (shouldBeNull ? "not null" : "null") + " afterwards");
    }
  }

  /** Takes back a receive that the program has left without a message. */
  void withdraw() {
    Status status = traffic.dialect.status(true);
    if (!marked) {
      transfer.cancel();
    }
    traffic.await(() -> transfer.mpi().test(transfer.request(), status), line, "to be cancelled");
    if (!transfer.mpi().testCancelled(status)) {
      throw traffic.evidence.fault(line, "the receive got a message when none was left");
    }
    if (marked) {
      completed(status);
    }
    active = false;
  }

  void finish() {
    traffic.await(this::test, line, "to complete");
  }
}
