package io.github.mpitck.conformance.completion;

import static io.github.mpitck.api.Datatype.BYTE;
import static io.github.mpitck.api.Mpi.PROC_NULL;
import static io.github.mpitck.harness.test.Expect.envelope;
import static io.github.mpitck.harness.test.Expect.errorOf;
import static io.github.mpitck.harness.test.Expect.message;

import io.github.mpitck.api.Comm;
import io.github.mpitck.api.Request;
import io.github.mpitck.conformance.completion.Kind.Start;
import io.github.mpitck.harness.test.Completed;
import io.github.mpitck.harness.test.Expectation;
import io.github.mpitck.harness.test.Rank;
import io.github.mpitck.harness.test.Transfer;
import io.github.mpitck.harness.variant.Mode;
import io.github.mpitck.harness.variant.ReceiveCall;
import java.util.Locale;

/** One request of rank 0, with its counterpart on rank 1. Its tag and size are its own. */
final class Slot {
  final Kind kind;
  final int position;

  private final Rank me;
  private final int tag;
  private final int bytes;
  private final Transfer<?> own;
  private final Transfer<?> counterpart;
  private final Request original = new Request();
  private boolean enabled;
  private boolean retired;

  Slot(Rank me, Kind kind, int position, int baseBytes) {
    this.me = me;
    this.kind = kind;
    this.position = position;
    tag = position + 1;
    bytes = baseBytes + position;
    enabled = kind.start == Start.PROMPT;
    int peer = kind.hasPeer() || kind.isIdle() ? 1 : PROC_NULL;
    if (kind.sends) {
      own = me.send(tag, bytes, peer, tag).as(kind.mode(), kind.form);
      counterpart = me.receive(bytes, 0, tag);
    } else {
      var receive = me.receive(bytes, peer, tag).as(kind.form);
      own = kind == Kind.MATCHED_RECEIVE ? receive.as(ReceiveCall.IMRECV) : receive;
      counterpart = me.send(tag, bytes, 0, tag).as(Mode.SYNCHRONOUS);
    }
    if (kind.fails()) {
      // The buffer has room for the whole message, so a library that overruns harms nothing.
      own.typed(bytes / 2, BYTE);
    } else if (kind == Kind.RECEIVE_ON_WORLD) {
      own.on(Comm.WORLD);
      counterpart.on(Comm.WORLD);
    }
  }

  /** Rank 0 makes the request. */
  void open() {
    if (kind == Kind.NULL) {
      request().assign(Request.NULL);
    } else if (kind.start == Start.NEVER) {
      request()
          .assign(
              kind.sends
                  ? me.mpi().sendInit(own.prepared(), bytes, BYTE, 1, tag, me.comm())
                  : me.mpi().recvInit(own.prepared(), bytes, BYTE, 1, tag, me.comm()));
      me.afterTest(own::free);
    } else if (kind.start == Start.EARLIER) {
      own.run();
    } else {
      own.start();
    }
    original.assign(request());
  }

  /** Rank 1 starts the counterpart, if there is one. Both ranks note that. */
  void enable() {
    enabled = !kind.isIdle();
    if (me.is(1) && kind.hasPeer()) {
      counterpart.start();
    }
  }

  /** Rank 1 completes the counterpart. Some libraries tell the sender of an overflow too. */
  void awaitCounterpart() {
    if (kind.fails()) {
      errorOf(counterpart::await);
    } else {
      counterpart.await();
    }
  }

  /** Rank 0 completes the request with {@code MPI_Wait}. */
  Completed await() {
    retired = true;
    return own.await();
  }

  /** Notes that a call has completed the request. */
  void retire() {
    retired = true;
  }

  Request request() {
    return own.request();
  }

  /** Whether the request has been started, and no call has completed it. */
  boolean isActive() {
    return !kind.isIdle() && !retired;
  }

  /** Whether it is active and cannot complete yet. */
  boolean isHeld() {
    return isActive() && !enabled;
  }

  /** Whether it is active and its counterpart has started. */
  boolean isEnabled() {
    return isActive() && enabled;
  }

  /** Whether the variable still holds the handle that it was given. */
  boolean hasItsHandle() {
    return request().sameAs(original);
  }

  /** Whether a message arrives here, so that there are data and a status to look at. */
  boolean receives() {
    return !kind.sends && !kind.isIdle() && kind.hasPeer() && !kind.fails();
  }

  Transfer<?> transfer() {
    return own;
  }

  Expectation<Transfer<?>> itsMessage() {
    return message(tag, bytes);
  }

  Expectation<Completed> itsStatus() {
    return envelope(1, tag, bytes);
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " at " + position;
  }
}
